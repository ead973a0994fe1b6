import { expect, test } from 'vitest';
import { wallFill } from '../../renderer/view/wall-fill';
import { dig, marathon, sprint, stages, survival } from '../../shared/content/modes';
import { arcade } from '../../shared/content/rulesets/arcade';
import { blast } from '../../shared/content/rulesets/blast';
import { classic } from '../../shared/content/rulesets/classic';
import { modern } from '../../shared/content/rulesets/modern';
import { createMatch } from '../../shared/engine/match';
import { progressAfter } from '../../shared/rules/levels';
import { soloSetup } from '../support/cpu-game';
import { RULESETS, setupFor, versusFor } from '../support/engine';

function fillAfter(setup, singles = 0) {
  const match = createMatch(setup);
  const [seat] = match.seats;
  for (; seat.tally.lines < singles; seat.tally.lines++)
    seat.progress = progressAfter(setup.rules, seat.progress, 1);
  return wallFill(match, seat);
}

test.each([
  ['Modern after 17 lines', setupFor(modern), 17, 0.7],
  ['Classic from level 9, halfway to its late first level', setupFor(classic, { level: 9 }), 50, 0.5],
  ['Classic from level 9, after that', setupFor(classic, { level: 9 }), 103, 0.3],
  ['Arcade at level 225', setupFor(arcade), 225, 0.25],
  ['Arcade at its last level', setupFor(arcade), 999, 1],
  ['Sprint after 10 of 40 lines', soloSetup(modern, sprint, 1), 10, 0.25],
  ['Dig, by rows dug and not by lines', soloSetup(modern, dig, 1), 5, 0],
  ['Stages with all its pieces left', soloSetup(blast, stages, 1), 0, 1],
])('the walls in %s', (_, setup, singles, share) => {
  expect(fillAfter(setup, singles).share).toBeCloseTo(share);
});

test.each(RULESETS)('under $id the walls start empty and rise with a line', (rules) => {
  const setup = soloSetup(rules, marathon, 1);
  expect([fillAfter(setup).share, fillAfter(setup, 1).share > 0]).toEqual([0, true]);
});

test('the walls are left to the garbage meter in Versus, and the floor to the timer in Survival', () => {
  expect([fillAfter(versusFor(modern)), fillAfter(soloSetup(modern, survival, 1)).floor]).toEqual([
    null,
    false,
  ]);
});
