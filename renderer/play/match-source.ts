// What drawing, sound and autosave subscribe to: a game in play, or a replay being watched.
import type { MatchEvent } from '../../shared/engine/events';
import type { Match } from '../../shared/engine/state';

export interface MatchListener {
  /** Time has moved on. */
  readonly advanced?: (events: readonly MatchEvent[]) => void;
  /** The match has been replaced by that of another moment, after a seek or an undo. */
  readonly jumped?: () => void;
  /** The game's stage, or the number of its countdown, has changed. */
  readonly stageChanged?: () => void;
  /** The game has been closed. Nothing is reported after this. */
  readonly closed?: () => void;
}

export interface MatchSource {
  /** Do not cache it: a seek or an undo replaces it. */
  readonly match: Match;
  readonly listeners: Set<MatchListener>;
}

/** Returns how to unsubscribe. */
export function subscribe({ listeners }: MatchSource, listener: MatchListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
