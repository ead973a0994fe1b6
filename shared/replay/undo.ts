// Undo and redo, by cutting the input log just after a lock and playing it again from an earlier checkpoint.
import type { Input } from '../engine/inputs';
import { advance, createMatch, nextDeadline } from '../engine/match';
import { copyCursor, hasMore, playNext, type Cursor, type Recording } from '../engine/recording';
import type { Match } from '../engine/state';
import { roundUpToMs } from '../time';
import { at } from '../util';

/** A match, and the log that leads to it. */
export interface LoggedMatch {
  readonly match: Match;
  readonly log: readonly Input[];
}

export interface UndoHistory {
  /** The game as it was before the last run of undos, which redo goes forward through. */
  furthest: Recording | null;
  /** How many pieces had been placed at the point last restored. */
  restoredAt: number;
  /** Places in `furthest`, each just after a lock, in order. They save replaying a long game from its start. */
  checkpoints: Cursor[];
}

const CHECKPOINT_PIECES = 20;

export const newUndoHistory = (): UndoHistory => ({ furthest: null, restoredAt: 0, checkpoints: [] });

const placed = ({ seats }: Match): number => at(seats, 0).tally.pieces;
/** Once another piece has been placed, the game in play replaces the one that could be redone. */
function furthestGame(history: UndoHistory, { match, log }: LoggedMatch): Recording {
  if (history.furthest && placed(match) === history.restoredAt) return history.furthest;
  history.checkpoints = history.checkpoints.filter((cursor) => placed(cursor.match) <= history.restoredAt);
  history.restoredAt = placed(match);
  return (history.furthest = { setup: match.setup, inputs: [...log], end: match.time });
}

/** Null if the recording places fewer pieces. */
function seekToLock(recording: Recording, checkpoints: Cursor[], pieces: number): Cursor | null {
  const nearest = checkpoints.findLast(({ match }) => placed(match) <= pieces);
  const cursor = nearest ? copyCursor(nearest) : { match: createMatch(recording.setup), played: 0 };
  while (placed(cursor.match) < pieces) {
    if (!hasMore(recording, cursor)) return null;
    playNext(recording, cursor, nextDeadline(cursor.match) + 1);
    if (placed(cursor.match) >= CHECKPOINT_PIECES * (checkpoints.length + 1))
      checkpoints.push(copyCursor(cursor));
  }
  return cursor;
}

/** The game as the piece after the first `pieces` enters, with every button released. Null if no piece does. */
function restore(history: UndoHistory, current: LoggedMatch, pieces: number): LoggedMatch | null {
  const recording = furthestGame(history, current);
  const cursor = pieces >= 0 && seekToLock(recording, history.checkpoints, pieces);
  if (!cursor) return null;
  const { match, played } = cursor;
  const seat = at(match.seats, 0);
  const time = roundUpToMs(match.time);
  const release = seat.repeat.held ? [{ time, seat: 0, held: 0 }] : [];
  advance(match, release, time);
  while (seat.status === 'playing' && !seat.piece) advance(match, [], roundUpToMs(nextDeadline(match) + 1));
  if (seat.status !== 'playing') return null;
  history.restoredAt = placed(match);
  return { match, log: [...recording.inputs.slice(0, played), ...release] };
}

/** Takes back a hold if the piece in play came from one, or else the last placement. */
export function undone(history: UndoHistory, current: LoggedMatch): LoggedMatch | null {
  const { holdUsed, piece } = at(current.match.seats, 0);
  const pieces = placed(current.match);
  const entered = holdUsed && piece ? restore(history, current, pieces) : null;
  return entered && !at(entered.match.seats, 0).holdUsed ? entered : restore(history, current, pieces - 1);
}

export const redone = (history: UndoHistory, current: LoggedMatch): LoggedMatch | null =>
  restore(history, current, placed(current.match) + 1);
