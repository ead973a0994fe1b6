// Keeps a game on disk as it is played, and asks before another takes its place.
import type { Input } from '../../../shared/engine/inputs';
import type { Match } from '../../../shared/engine/state';
import { createProgressWriter, type Replay, type ReplayHeader } from '../../../shared/stored/replay';
import { titleOf } from '../../../shared/stored/score-updates';
import { MS } from '../../../shared/time';
import { call } from '../../bridge';
import type { Session } from '../../play/game-controller';
import type { App } from '../app';
import { formatSeconds } from '../format';
import { recordGame } from '../library';
import { askToConfirm } from '../screens/confirm';

const SAVE_EVERY = 400 * MS;
/** A game is long once it has lasted this many ms. Retry and End are aimed at the very game, so they ask later. */
const LONG_MS = 15_000;
export const LONG_IN_PLAY_MS = 60_000;

export interface Keeper {
  readonly follow: (session: Session) => void;
  /** Records the game, under what its heading has become. */
  readonly end: (heading: ReplayHeader) => Replay;
}

export function keep(app: App, heading: ReplayHeader, match: Match, log: readonly Input[]): Keeper {
  const progressOf = createProgressWriter(match.setup);
  let savedAt = match.time;
  app.unfinished = { ...heading, ...progressOf(match, log) };
  void call('beginGame', app.unfinished);
  return {
    follow({ stage }) {
      const due = stage === 'paused' || match.time - savedAt >= SAVE_EVERY;
      if (!due || match.phase === 'over') return;
      const progress = progressOf(match, log);
      savedAt = match.time;
      app.unfinished = { ...heading, ...progress };
      void call('extendGame', { id: heading.id, ...progress });
    },
    end(final) {
      const replay = { ...final, ...progressOf(match, log) };
      void recordGame(app, replay);
      return replay;
    },
  };
}

/** Calls `start` at once, unless there is a long unfinished game. That one is ended, if the player agrees. */
export function confirmReplaceGame(app: App, start: () => void, longMs = LONG_MS): void {
  const isLong = (): boolean => (app.unfinished?.end ?? 0) >= longMs;
  if (isLong()) app.running?.pause();
  const game = app.unfinished;
  if (!game || !isLong()) {
    start();
    return;
  }
  askToConfirm(app, {
    title: 'End your unfinished game?',
    text: `${titleOf(game.setup)} has run for ${formatSeconds(game.end)}. It will go to Records as it stands, and cannot be continued.`,
    action: 'End it and start',
    done() {
      void recordGame(app, game);
      start();
    },
  });
}
