// The page's copy of the scores. Each change shows at once, and is then sent to the main process to be saved.
import type { Replay } from '../../shared/stored/replay';
import { withName, withResult, withStar } from '../../shared/stored/score-updates';
import { call } from '../bridge';
import { update, type App } from './app';

export async function loadLibrary(app: App): Promise<void> {
  update(app, { library: await call('readLibrary', null) });
}

export async function recordGame(app: App, replay: Replay): Promise<void> {
  const entered = withResult(app.library, replay, true);
  update(app, { unfinished: null, library: { ...entered, replays: [...entered.replays, replay.id] } });
  const { verified, pruned } = await call('endGame', replay);
  const { games, replays } = app.library;
  const library = {
    ...app.library,
    games: games.map((game) => (game.id === replay.id ? { ...game, verified } : game)),
    replays: replays.filter((id) => !pruned.includes(id)),
  };
  update(app, { library });
}

export function renameGame(app: App, id: string, name: string): void {
  update(app, { library: withName(app.library, id, name) });
  void call('renameGame', { id, name });
}

export function toggleStar(app: App, id: string): void {
  const starred = !app.library.starred.includes(id);
  update(app, { library: withStar(app.library, id, starred) });
  void call('starReplay', { id, starred });
}
