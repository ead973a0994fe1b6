// Sets up clears in a running match, under any ruleset.
import type { MatchEvent } from '../../shared/engine/events';
import { hardDrop } from '../../shared/engine/lock-and-clear';
import { advance, createMatch, nextDeadline } from '../../shared/engine/match';
import { putInPlay } from '../../shared/engine/moves';
import type { Setup } from '../../shared/engine/setup';
import { spawn } from '../../shared/engine/spawn';
import type { StartText } from '../../shared/engine/start-text';
import type { Match, Seat } from '../../shared/engine/state';
import { writeBoard } from '../../shared/rules/board-text';
import type { Piece } from '../../shared/rules/piece';
import type { Ruleset } from '../../shared/rules/ruleset';
import { MS } from '../../shared/time';
import { at, range } from '../../shared/util';
import { drawn, matchAt, repeated, setupFor } from '../support/engine';

export interface TestMatch {
  readonly match: Match;
  readonly events: MatchEvent[];
}

export const testMatch = (setup: Setup): TestMatch => ({ match: createMatch(setup), events: [] });

export const seatOf = ({ match }: TestMatch, seat = 0): Seat => at(match.seats, seat);

/** Runs the timers before `ms`. */
export function runTo({ match, events }: TestMatch, ms: number): void {
  advance(match, [], Math.round(ms * MS), events);
}

/** Runs until the seat has its next piece, or the round is over. */
export function runToPiece({ match, events }: TestMatch, seat = 0): void {
  do advance(match, [], Math.min(nextDeadline(match), match.time + MS) + 1, events);
  while (match.phase === 'playing' && !at(match.seats, seat).piece);
}

/** Locks the seat's piece now, after replacing its well and piece if a position is given. */
export function drop({ match, events }: TestMatch, index: number, position?: StartText): void {
  const context = { match, seat: at(match.seats, index), events };
  if (position) {
    const { board, piece } = at(matchAt(setupFor(match.setup.rules), position).seats, 0);
    context.seat.board = board;
    if (piece) putInPlay(context, piece);
  }
  hardDrop(context);
}

/** The first pieces of a game, each where it enters an empty well. */
export function dealt(rules: Ruleset, count: number, seed = 1): Piece[] {
  const match = createMatch(setupFor(rules, { seed }));
  const seat = at(match.seats, 0);
  return range(1, count).flatMap(() => {
    const { piece } = seat;
    spawn({ match, seat, events: null });
    return piece ?? [];
  });
}

/** Rows of each attack that waits, by seat. */
export const waiting = ({ match }: TestMatch): number[][] =>
  match.seats.map((seat) => seat.waiting.map(({ rows }) => rows));

/** Rows of each rise so far. */
export const risen = ({ events }: TestMatch): number[] =>
  events.flatMap((event) => (event.kind === 'garbage' ? event.rows : []));

/** An upright I at the right wall that clears `rows`, sets off no chain and leaves the well not empty. */
export function clearing({ match }: TestMatch, rows: number): StartText {
  const { width, shapes } = match.setup.rules;
  const length = at(at(shapes, 0).turns, 0).length;
  return drawn('I', 1, [
    ...repeated('*'.padStart(width, '.'), length - rows),
    ...repeated('*'.padStart(width, '#'), rows),
    '.'.padEnd(width, '#'),
  ]);
}

/** The hole of each of the lowest `count` rows, top first; −1 unless a row has exactly one. */
export const holesOf = ({ board }: Seat, count = board.rows.length): number[] =>
  writeBoard(board)
    .slice(-count)
    .map((row) => (row.indexOf('.') === row.lastIndexOf('.') ? row.indexOf('.') : -1));
