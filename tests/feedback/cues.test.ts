import { expect, test } from 'vitest';
import { cuesFor } from '../../renderer/feedback/cues';
import { pulseFor } from '../../renderer/feedback/rumble';
import { heatOf } from '../../renderer/play/match-audio';
import { arcade } from '../../shared/content/rulesets/arcade';
import { blast } from '../../shared/content/rulesets/blast';
import { league } from '../../shared/content/rulesets/league';
import { surgeCharge } from '../../shared/rules/attack';
import { resolveClears } from '../../shared/rules/clears';
import { awardsFor } from '../../shared/rules/scoring';
import { NO_STREAK, streakAfter } from '../../shared/rules/streak';
import { boardOf, repeated } from '../support/engine';

/** The award event of each step of the chain that a board sets off. */
function awardsOn(rules, rows: string[], streak = NO_STREAK) {
  const steps = resolveClears(rules, boardOf(rules, rows));
  return awardsFor(rules, streak, steps, 'none').map((award, index) => ({
    kind: 'award' as const,
    award,
    step: steps[index],
  }));
}

const FULL = '##########';

test('an explosion is heard wave by wave, with a big bomb at its own wave, and never as a quad', () => {
  const [event] = awardsOn(blast, [
    ...repeated('#.........', 6),
    '@@........',
    '@@........',
    '.*........',
    '#*########',
    ...repeated(FULL, 3),
  ]);
  expect(cuesFor(event).map(([sound, , delay = 0]) => [sound, delay])).toEqual([
    ['blast', 0],
    ['blastWave', 0.07],
    ['bigBomb', 0.07],
  ]);
});

test.each([
  ['its size', ['#*########', ...repeated(FULL, 4)], 0],
  ['its bombs', ['**########'], 0],
  ['the chain', ['*###......', '*#########'], 1],
])('the sound and the rumble of an explosion grow with %s', (_, rows, step) => {
  const [least] = awardsOn(blast, ['*#########']);
  const event = awardsOn(blast, rows)[step];
  expect(cuesFor(least)).toEqual([['blast', 0]]);
  expect(cuesFor(event)[0][1]).toBeGreaterThan(0);
  pulseFor(event).forEach((value, index) => expect(value).toBeGreaterThan(pulseFor(least)[index]));
});

test.each([
  [1, 4, ['quad', 'backToBack']],
  [4, 4, ['quad', 'charge']],
  [4, 1, ['clear']],
  [5, 1, ['clear', 'surge']],
])('after a streak of %i, %i rows sound as %j', (difficult, rows, sounds) => {
  const before = { ...NO_STREAK, difficult };
  const [event] = awardsOn(league, ['#.........', ...repeated(FULL, rows)], before);
  const charge = surgeCharge(league.attack, streakAfter(league, before, [event.step], 'none'));
  expect(cuesFor(event, charge).map(([sound]) => sound)).toEqual(sounds);
});

test.each(['fuse', 'grade', 'stageClear'])('%s has a sound of its own, and rumbles', (kind) => {
  expect([cuesFor({ kind }), pulseFor({ kind })?.length]).toEqual([[[kind]], 3]);
});

test('the music builds over half of an Arcade game, not over its first pieces', () => {
  expect([0, 30, 250, 500].map((level) => heatOf(arcade, level))).toEqual([0, 0, 7, 14]);
  expect(heatOf(league, 8)).toBe(7);
});
