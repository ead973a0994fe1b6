import { expect, test } from 'vitest';
import { blastCellsOf } from '../../renderer/view/blast-area';
import { cellsBlownUp } from '../../renderer/view/blast-marks';
import { wellOffset } from '../../renderer/view/effects';
import { addFeedback, noFeedback } from '../../renderer/view/seat-feedback';
import { blast } from '../../shared/content/rulesets/blast';
import { resolveClears } from '../../shared/rules/clears';
import { MS } from '../../shared/time';
import { range } from '../../shared/util';
import { boardOf, matchAt, setupFor } from '../support/engine';
import { eventsOf } from '../support/events';

const stepsOf = (rows: string[]) => resolveClears(blast, boardOf(blast, rows));

test('fire covers exactly the blasts, and a bomb that another sets off goes later', () => {
  const [step] = stepsOf(['....*#....', '#*########', '##########']);
  const cells = blastCellsOf(step);
  const cellAt = (x: number, y: number) => cells.find((cell) => cell.x === x && cell.y === y);
  expect(
    [3, 2, 1, 0].map((y) =>
      range(0, 9)
        .map((x) => cellAt(x, y)?.blast.wave ?? '.')
        .join(''),
    ),
  ).toEqual(['.1111111..', '00001111..', '00000111..', '00000.....']);
  expect([cellAt(1, 1)?.delayMs, cellAt(4, 2)?.delayMs]).toEqual([0, 70]);
});

test('however many waves there are, the fire reaches every cell before anything falls', () => {
  const [step] = stepsOf([...range(1, 12).map(() => '*.........'), '*#########', '##########']);
  expect(step.blasts.at(-1)?.wave).toBe(12);
  expect(Math.max(...blastCellsOf(step).map(({ delayMs }) => delayMs * MS))).toBeLessThan(
    blast.delays.clear[0],
  );
});

test('the preview marks a cell that a later step takes at the place where it stands now', () => {
  const steps = stepsOf(['*###......', '*#########']);
  expect(steps).toHaveLength(2);
  expect(cellsBlownUp(steps).sort()).toEqual(
    [0, 1, 2, 3].flatMap((x) => [
      [x, 0],
      [x, 1],
    ]),
  );
});

test.each([false, true])(
  'with reduced motion %s, an explosion shakes the well, or only leaves its outline',
  (calm) => {
    const match = matchAt(setupFor(blast), { board: ['JJJJ..JJJ*'], queue: 'O', bombs: '2' });
    const feedback = noFeedback(match.seats[0]);
    addFeedback(feedback, match, match.seats[0], eventsOf(match, ['hard']), calm, 0);
    const { effects } = feedback;
    expect([wellOffset(effects, 40)[0] !== 0, effects.flashedAt === 0]).toEqual([!calm, !calm]);
    expect(effects.particles.filter(({ ms }) => ms > 500)).toHaveLength(calm ? 1 : 4);
  },
);
