import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { buildTimeline, type Timeline } from '../../../shared/replay/timeline';
import { recordingOf, type Replay } from '../../../shared/stored/replay';
import { messageOf } from '../../../shared/util';
import { yieldToPage } from '../../play/yield';
import { close, openDialog, toast, useApp, type App } from '../app';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

interface Props {
  readonly replay: Replay;
  readonly loaded: (timeline: Timeline) => void;
}

function Loading({ replay, loaded }: Props): VNode {
  const app = useApp();
  useLayoutEffect(() => {
    const work = new AbortController();
    const depth = app.layers.length - 1;
    const then = (act: () => void): void => {
      if (work.signal.aborted) return;
      close(app, depth);
      act();
    };
    buildTimeline(recordingOf(replay), yieldToPage(work.signal)).then(
      (timeline) => then(() => loaded(timeline)),
      (error: unknown) =>
        then(() => toast(app, 'replay', `That game cannot be played: ${messageOf(error)}.`)),
    );
    return () => work.abort();
  }, []);
  return (
    <Screen name="loading" title="Loading" dialog>
      <Item label="Cancel" onClick={() => close(app)} />
    </Screen>
  );
}

/** Plays a replay through, behind a dialog that shows only if that takes a while. */
export const withTimeline = (app: App, replay: Replay, loaded: Props['loaded']): void =>
  openDialog(app, () => <Loading replay={replay} loaded={loaded} />);
