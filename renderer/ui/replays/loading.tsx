import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { buildTimeline } from '../../../shared/replay/timeline';
import { recordingOf } from '../../../shared/stored/replay';
import { at, messageOf } from '../../../shared/util';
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
        then(() => notices.toast('replay', `That game cannot be played: ${messageOf(error)}.`)),
    );
    return () => work.abort();
  }, []);
  return (
    <Screen title="Loading">
      <Item label="Cancel" onClick={() => router.close()} />
    </Screen>
  );
}
