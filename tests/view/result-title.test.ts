import { expect, test } from 'vitest';
import { resultTitle } from '../../renderer/ui/game/result-title';
import { blast } from '../../shared/content/rulesets/blast';
import type { Goal } from '../../shared/engine/setup';
import { SECOND } from '../../shared/time';
import { range } from '../../shared/util';
import { fresh, play, setupFor, taps } from '../support/engine';

test.each<[string, Goal, number]>([
  ['Out of pieces', { kind: 'stages', pieces: 3, bonus: 100 }, 3],
  ['Game ended', { kind: 'stages', pieces: 3, bonus: 100 }, 2],
  ['Game over', { kind: 'stages', pieces: 100, bonus: 100 }, 30],
  ['Finished', { kind: 'time', limit: SECOND }, 1],
])('the results say “%s” after %j and %i drops', (title, goal, drops) => {
  const keys = taps('hard', ...range(1, drops).map((drop) => drop * 100));
  expect(resultTitle(play(setupFor(blast, { mode: { goal } }), fresh(), keys, 4000).match)).toBe(title);
});
