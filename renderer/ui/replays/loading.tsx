import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../../shared/messages/translate';
import { whyUnplayable } from '../../../shared/replay/simulate';
import { buildTimeline } from '../../../shared/replay/timeline';
import { recordingOf } from '../../../shared/stored/replay';
import { at } from '../../../shared/util';
import { yieldToPage } from '../../play/yield';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

/** Simulates a replay to its end, behind a dialog that shows only if that takes a while. */
export function Loading({ replay, loaded }: ScreenProps['loading']): VNode {
  const { notices, router } = useServices();
  useLayoutEffect(() => {
    const work = new AbortController();
    const beneath = at(router.stack, router.stack.length - 2);
    const then = (act: () => void): void => {
      if (work.signal.aborted) return;
      router.backTo(beneath);
      act();
    };
    buildTimeline(recordingOf(replay), yieldToPage(work.signal)).then(
      (timeline) => then(() => loaded(timeline)),
      (error: unknown) =>
        then(() =>
          notices.toast(
            'replay',
            t('That game could not be opened. {cause}', { cause: whyUnplayable(error) }),
          ),
        ),
    );
    return () => work.abort();
  }, []);
  return (
    <Screen title={t('Loading')}>
      <Item label={t('Cancel')} onClick={() => router.close()} />
    </Screen>
  );
}
