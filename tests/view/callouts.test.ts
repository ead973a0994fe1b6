import { expect, test } from 'vitest';
import { calloutsFor } from '../../renderer/view/callouts';
import type { Award } from '../../shared/rules/scoring';

const PLAIN: Award = {
  step: 1,
  rows: 1,
  spin: 'none',
  combo: 1,
  backToBack: false,
  allClear: false,
  points: 0,
  attack: 0,
};

test.each<[Partial<Award>, string[]]>([
  [{}, []],
  [{ rows: 4, backToBack: true }, ['Back to back', 'Quad']],
  [{ rows: 5 }, ['5 rows']],
  [{ rows: 0, spin: 'mini', combo: 0 }, ['Mini T-spin']],
  [{ rows: 2, spin: 'full', combo: 3, allClear: true }, ['T-spin double', 'All clear', 'Combo ×3']],
])('%j is called %j', (award, lines) => {
  expect(
    calloutsFor({ kind: 'award', award: { ...PLAIN, ...award }, rows: [] }).map(({ text }) => text),
  ).toEqual(lines);
});
