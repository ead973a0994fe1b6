// Every way into the viewer.
import { matchesOutcome } from '../../../shared/stored/outcome';
import { MAX_REPLAY_BYTES, TOO_LARGE, type Replay } from '../../../shared/stored/replay';
import { call, on } from '../../bridge';
import { close, open, toast, type App } from '../app';
import { loadLibrary } from '../library';
import { withTimeline } from './loading';
import { Viewer } from './viewer';

function watch(app: App, replay: Replay): void {
  app.running?.pause();
  if (document.body.dataset.screen === 'replay') close(app);
  withTimeline(app, replay, (timeline) => {
    if (!matchesOutcome(timeline.last, replay.outcome))
      toast(app, 'replay', 'This replay does not reach the result that it claims.');
    open(app, () => <Viewer replay={replay} timeline={timeline} />);
  });
}

export async function watchStored(app: App, id: string): Promise<void> {
  const { layers } = app;
  const replay = await call('readReplay', id);
  if (typeof replay === 'string') toast(app, 'replay', `The replay ${replay}.`);
  // Otherwise the player has moved on, or has pressed twice.
  else if (app.layers === layers) watch(app, replay);
}

async function watchImported(app: App, replay: Replay | null): Promise<void> {
  if (!replay) return;
  await loadLibrary(app);
  watch(app, replay);
}

export const importByDialog = async (app: App): Promise<void> =>
  watchImported(app, await call('importReplay', null));

async function importDropped(app: App, files: readonly File[]): Promise<void> {
  let last: Replay | null = null;
  for (const file of files) {
    const { name, size } = file;
    const bytes = size > MAX_REPLAY_BYTES ? TOO_LARGE : await file.bytes().catch(() => 'cannot be read');
    if (typeof bytes === 'string') toast(app, name, `${name} ${bytes}.`);
    else last = (await call('importReplay', { name, bytes })) ?? last;
  }
  await watchImported(app, last);
}

/** Takes replays that are dropped on the window, or that the system opens. */
export function acceptReplays(app: App): void {
  on('watch', (replay) => void watchImported(app, replay));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    void importDropped(app, [...(event.dataTransfer?.files ?? [])]);
  });
}
