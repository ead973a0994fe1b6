import { noFeedback } from '../../renderer/view/seat-feedback';
import { addFeedback } from '../../renderer/view/seat-feedback';
import { expect, test } from 'vitest';
import { type Demo, loopDemo } from '../../renderer/play/demo-loop';
import { subscribe } from '../../renderer/play/match-source';
import { demoOf } from '../../renderer/ui/setup/demos';
import { calloutsFor } from '../../renderer/view/callouts';
import { arcade } from '../../shared/content/rulesets/arcade';
import { blast } from '../../shared/content/rulesets/blast';
import { type CustomOptions, customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { league } from '../../shared/content/rulesets/league';
import type { MatchEvent } from '../../shared/engine/events';
import type { Ruleset } from '../../shared/rules/ruleset';
import { MS } from '../../shared/time';
import { RULESETS } from '../support/engine';

/** The events of each of two times through a demo. */
function twice(rules: Ruleset, demo: Demo = demoOf(rules)) {
  const loop = loopDemo(rules, demo);
  const rounds: MatchEvent[][] = [[]];
  subscribe(loop, { advanced: (events) => rounds.at(-1)?.push(...events), jumped: () => rounds.push([]) });
  while (rounds.length < 3) loop.play(25 * MS);
  return rounds.slice(0, 2);
}

test.each(RULESETS.map((rules) => [rules.name, rules, demoOf(rules)] as const))(
  'the demo of %s locks a piece, never tops out, and repeats exactly',
  (_, rules, demo) => {
    const [first, second] = twice(rules, demo);
    const kinds = first.map(({ kind }) => kind);
    expect([kinds.includes('lock'), kinds.includes('topOut')]).toEqual([true, false]);
    expect(second).toEqual(first);
  },
);

test.each([
  [['Big bomb', '2-row blast', '5 bombs'], blast],
  [['S-spin double'], league],
  [['All clear', 'Quad', 'Grade 1'], arcade],
])('a demo shows %j', (lines, rules) => {
  expect(calloutsFor(rules, twice(rules)[0]).map(({ text }) => text)).toEqual(lines);
});

test.each(RULESETS.map((rules) => [rules.name, rules, demoOf(rules)] as const))(
  'the demo of %s has room in its well for all its lettering',
  (_, rules, demo) => {
    const loop = loopDemo(rules, demo);
    const [seat] = loop.match.seats;
    const feedback = noFeedback(seat);
    subscribe(loop, { advanced: (events) => addFeedback(feedback, loop.match, seat, events, false) });
    while (loop.match.time < loop.length - 25 * MS) {
      loop.play(25 * MS);
      expect(feedback.callouts.filter(({ kind }) => kind !== 'tip')).toEqual([]);
    }
  },
);

test.each<Partial<CustomOptions>>([
  {},
  { width: 4, height: 8 },
  { width: 20, height: 40, entry: 'anywhere' },
  { pieces: 'pentominoes', gravity: 'cascade' },
  { pieces: 'both', width: 5 },
  { turning: 'arcade', lockDelay: 0 },
])('custom rules with bombs and %j show a blast', (options) => {
  const rules = customRules('Mine', { ...DEFAULT_OPTIONS, gravity: 'sticky', bombs: true, ...options });
  expect(twice(rules)[0].some((event) => event.kind === 'award' && event.step?.blasts.length)).toBe(true);
});
