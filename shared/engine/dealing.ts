// Fills a seat's queue, and puts the bombs in its pieces.
import {
  allBombCells,
  bombCellsOf,
  plainIndexOf,
  shapeAt,
  singleBombCells,
  withBombCells,
} from '../rules/dealt-shapes';
import { roll } from '../rules/random';
import { HISTORY_LENGTH, RANDOMIZERS } from '../rules/randomizers';
import { at } from '../util';
import type { SeatContext } from './state';

/** Counts a piece as dealt. Under rules with bombs it gets some, unless it was given with its own. */
export function dealtPiece({ match, seat }: SeatContext, number: number): number {
  const { rules } = match.setup;
  seat.dealt++;
  seat.recent = [...seat.recent.slice(1 - HISTORY_LENGTH), plainIndexOf(number)];
  if (!rules.bombs || bombCellsOf(number) !== 0) return number;
  const shape = shapeAt(rules, number);
  if (seat.dealt % rules.bombs.allBombsEvery === 0) return withBombCells(number, allBombCells(shape));
  const choices = singleBombCells(shape);
  return withBombCells(number, at(choices, roll(seat.pieceRandom, choices.length)));
}

export function addToQueue(context: SeatContext, numbers: readonly number[]): void {
  context.seat.queue = context.seat.queue.concat(numbers.map((number) => dealtPiece(context, number)));
}

/** Keeps the queue long enough for the next piece and its previews, and one more. */
export function refillQueue(context: SeatContext): void {
  const { match, seat } = context;
  const { randomizer, opening, shapes, previews } = match.setup.rules;
  if (seat.dealt === 0 && opening.first.length > 0)
    addToQueue(context, [at(opening.first, roll(seat.pieceRandom, opening.first.length))]);
  while (seat.queue.length < previews + 2)
    addToQueue(context, RANDOMIZERS[randomizer](seat.pieceRandom, shapes.length, seat.recent));
}

export function takeFromQueue(context: SeatContext): number {
  refillQueue(context);
  const { queue } = context.seat;
  context.seat.queue = queue.slice(1);
  return at(queue, 0);
}

/** Empties the queue and the hold, and starts the randomizer and the count of pieces afresh. */
export function restartDealing(context: SeatContext): void {
  const { match, seat } = context;
  seat.queue = [];
  seat.hold = null;
  seat.dealt = 0;
  seat.recent = match.setup.rules.opening.history;
  refillQueue(context);
}
