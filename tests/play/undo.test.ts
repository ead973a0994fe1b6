import { expect, test } from 'vitest';
import { remember, travel, undoStep, type History } from '../../renderer/play/undo';
import { cascade } from '../../shared/content/rulesets/cascade';
import { BUTTON } from '../../shared/engine/inputs';
import { advance } from '../../shared/engine/match';
import { matchAt, setupFor } from '../support/engine';

/** The first piece is an I that clears a row where it drops. */
function after(...buttons: number[]) {
  const match = matchAt(setupFor(cascade), { board: ['###....###'], queue: 'ITO' });
  const [seat] = match.seats;
  const history: History = { moments: [], index: -1 };
  if (seat.piece) remember(history, match, seat.piece);
  advance(
    match,
    buttons.map((held) => ({ time: 0, seat: 0, held })),
    1,
  );
  const go = (by: number) => {
    const there = travel(history, by, match.setup, seat.handling)?.seats[0];
    return there && [there.piece?.shape.name, there.hold, there.tally.lines];
  };
  return { undo: () => go(undoStep(history, match)), redo: () => go(1) };
}

test('undo during a clear takes back that one piece, and redo puts it back', () => {
  const { undo, redo } = after(BUTTON.hard);
  expect([undo(), redo()]).toEqual([
    ['I', null, 0],
    ['T', null, 1],
  ]);
});

test('undo after a hold takes back only the hold', () => {
  expect(after(BUTTON.hold).undo()).toEqual(['I', null, 0]);
});

test('there is nothing before the first piece', () => {
  expect(after().undo()).toBeUndefined();
});
