import { expect, test } from 'vitest';
import { riseOffset } from '../../renderer/view/effects';
import { riseProgress } from '../../renderer/view/garbage-meter';
import { addFeedback, noFeedback } from '../../renderer/view/seat-feedback';
import { stages, survival } from '../../shared/content/modes';
import { blast } from '../../shared/content/rulesets/blast';
import { modern } from '../../shared/content/rulesets/modern';
import { emptyBoard, place } from '../../shared/rules/board';
import { dropped } from '../../shared/rules/piece';
import { range } from '../../shared/util';
import { fresh, matchAt, setupFor } from '../support/engine';
import { eventsOf } from '../support/events';

const survivalMatch = () => matchAt(setupFor(modern, { mode: survival.traits(0) }), fresh('O'));

test('the floor lights up once for each column, and starts again when the row rises', () => {
  const match = survivalMatch();
  const lit = range(1, 81).map(() => (eventsOf(match, [], 100), riseProgress(match, match.seats[0])));
  expect(lit.filter((columns, index) => columns !== lit[index - 1])).toEqual([...range(1, 10), 1]);
});

test.each([true, false])('a piece slides up with a rising row only if the row lifts it (%s)', (resting) => {
  const match = survivalMatch();
  const [seat] = match.seats;
  eventsOf(match, [], 7900);
  if (resting) seat.piece = dropped(seat.board, seat.piece);
  const feedback = noFeedback(seat);
  addFeedback(feedback, match, seat, eventsOf(match, [], 101), false, 0);
  expect([feedback.effects.lifted, riseOffset(feedback.effects, 0)]).toEqual([resting, 1]);
});

test('the next stage starts under the floor, and is in place before its first piece', () => {
  const match = matchAt(setupFor(blast, { mode: stages.traits(0) }), { board: [], queue: 'I', bombs: '*' });
  const [seat] = match.seats;
  const rest = [0, 1, 2, 7, 8, 9].map((x): [number, number] => [x, 0]);
  seat.board = place(emptyBoard(10, 40), rest, 2);
  const feedback = noFeedback(seat);
  addFeedback(feedback, match, seat, eventsOf(match, ['hard'], 201), false, 0);
  expect([0, 500, 1900].map((ms) => riseOffset(feedback.effects, ms))).toEqual([4, 4, 0]);
  // A replay may get there at once.
  addFeedback(feedback, match, seat, eventsOf(match, [], 2000), false, 0);
  expect(riseOffset(feedback.effects, 0)).toBe(0);
});
