import { expect, test } from 'vitest';
import { calloutsFor } from '../../renderer/view/callouts';
import { addFeedback, noFeedback } from '../../renderer/view/seat-feedback';
import { arcade } from '../../shared/content/rulesets/arcade';
import { blast } from '../../shared/content/rulesets/blast';
import { league } from '../../shared/content/rulesets/league';
import { findShape } from '../../shared/rules/board-text';
import type { Award } from '../../shared/rules/scoring';
import { fresh, matchAt, repeated, setupFor } from '../support/engine';
import { eventsOf } from '../support/events';

const PLAIN = { step: 1, rows: 1, spin: 'none', combo: 1, backToBack: false, allClear: false, surge: 0 };

const textsOf = (callouts) => callouts.map(({ text }) => text);

test.each<[string, Partial<Award>, string[]]>([
  ['I', {}, []],
  ['I', { rows: 2 }, ['Double']],
  ['I', { rows: 3, step: 4 }, ['Chain ×4', 'Triple']],
  ['I', { rows: 4, backToBack: true }, ['Back to back', 'Quad']],
  ['I', { rows: 5 }, ['5 rows']],
  ['T', { rows: 0, spin: 'mini', combo: 0 }, ['Mini T-spin']],
  ['T', { rows: 2, spin: 'full', combo: 3, allClear: true }, ['All clear', 'T-spin double', 'Combo ×3']],
  ['S', { rows: 2, spin: 'mini' }, ['S-spin double']],
  ['L', { surge: 6 }, ['Surge +6']],
])('%s with %j is called %j', (letter, award, lines) => {
  const events = [
    { kind: 'lock', piece: { shape: findShape(league.shapes, letter) } },
    { kind: 'award', award: { ...PLAIN, ...award }, step: null },
  ];
  expect(textsOf(calloutsFor(league, events))).toEqual(lines);
});

test.each([
  [['JJJJ..JJJJ'], '2', []],
  [['JJJJ..JJJ*'], '2', ['2 bombs']],
  [[...repeated('JJJJ..JJJJ', 2), ...repeated('LLLLLLLLLL', 2)], '2', ['4-row blast']],
  [['@@JJ..JJJJ', '@@JJ..JJJ.'], '0', ['Big bomb', '2 bombs']],
  [[], '*', ['Big bomb made']],
])('an O dropped on %j with bombs %s is called %j', (board, bombs, lines) => {
  const match = matchAt(setupFor(blast), { board, queue: 'O', bombs });
  expect(textsOf(calloutsFor(blast, eventsOf(match, ['hard'], 1000)))).toEqual(lines);
});

test('a new grade is called by its name', () => {
  const events = [9, 18].map((grade) => ({ kind: 'grade' as const, grade }));
  expect(textsOf(calloutsFor(arcade, events))).toEqual(['Grade S1', 'Grade GM']);
});

test('the last ten pieces of a stage are called once', () => {
  const match = matchAt(
    setupFor(blast, { mode: { goal: { kind: 'stages', pieces: 12, bonus: 1 } } }),
    fresh(),
  );
  const called = [1, 2, 3].map(() => {
    const feedback = noFeedback(match.seats[0]);
    addFeedback(feedback, match, match.seats[0], eventsOf(match, ['hard'], 500), true);
    return textsOf(feedback.effects.lettering[0]?.lines ?? []);
  });
  expect(called).toEqual([[], ['10 pieces left'], []]);
});
