import { expect, test } from 'vitest';
import { medalAim } from '../../renderer/play/medal-aim';
import { marathon, sprint } from '../../shared/content/modes';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { modern } from '../../shared/content/rulesets/modern';
import { createMatch } from '../../shared/engine/match';
import { medalTargets } from '../../shared/stored/medals';
import { tableOf } from '../../shared/stored/score-tables';
import { MS } from '../../shared/time';
import { soloSetup } from '../support/cpu-game';

/** With both the score and the time `past` the threshold of the medal `reached`. */
function aimIn(mode, held, reached, past, rules = modern) {
  const match = createMatch(soloSetup(rules, mode, 1));
  const table = tableOf(match.setup.mode, rules);
  const value = (medalTargets(table).find(({ medal }) => medal === reached)?.threshold ?? 0) + past;
  [match.seats[0].tally.score, match.time] = [value, value * MS];
  const aim = medalAim(table, held, match);
  return aim && `${aim.kind} ${aim.medal}`;
}

test.each([
  [null, 'bronze', -1, 'next bronze'],
  [null, 'bronze', 0, 'next silver'],
  ['gold', 'bronze', 0, 'next platinum'],
  ['silver', 'platinum', 0, 'won platinum'],
])('in Marathon, holding %s, at %s %i: %s', (held, reached, past, aim) => {
  expect(aimIn(marathon, held, reached, past)).toBe(aim);
});

test.each([
  [null, null, 0, 'next bronze'],
  ['silver', 'gold', 0, 'next gold'],
  ['silver', 'gold', 1, 'left silver'],
  ['platinum', null, 0, 'left platinum'],
  ['gold', 'silver', 1, 'left bronze'],
])('in Sprint, holding %s, at %s %i ms: %s', (held, reached, past, aim) => {
  expect(aimIn(sprint, held, reached, past)).toBe(aim);
});

test('custom rules have no medal to play for', () => {
  expect(aimIn(marathon, null, null, 0, customRules('Mine', DEFAULT_OPTIONS))).toBeNull();
});
