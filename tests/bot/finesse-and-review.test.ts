import { expect, test } from 'vitest';
import { inputsOf } from '../../build/scenario/play';
import { TOP_LEVEL } from '../../shared/bot/cpu-levels';
import { watchFinesse } from '../../shared/bot/finesse';
import { countFaults, review } from '../../shared/bot/review';
import { arcade } from '../../shared/content/rulesets/arcade';
import { basic } from '../../shared/content/rulesets/basic';
import { modern } from '../../shared/content/rulesets/modern';
import { createMatch } from '../../shared/engine/match';
import type { Match } from '../../shared/engine/state';
import { MS, SECOND } from '../../shared/time';
import { range } from '../../shared/util';
import { cpuGame } from '../support/cpu-game';
import { fresh, held, type Key, play, setupFor, taps } from '../support/engine';

/** The keys are for the second piece, since the first enters with no event. */
function faultOf(shape: string, keys: Key[]) {
  const all = [...taps('hard', 0), ...keys, ...taps('hard', 990)];
  return (
    play(setupFor(modern), fresh(`I${shape}`), all, 1000)
      .events.map(watchFinesse(modern))
      .find(Boolean) ?? null
  );
}

test.each<[string, string, Key[], object | null]>([
  ['three taps to the wall', 'T', taps('left', 10, 20, 30), { presses: 3, shortest: ['slide-left'] }],
  ['a slide to the wall', 'T', held('left', 10, 500), null],
  ['three turns for one', 'L', taps('cw', 10, 20, 30), { presses: 3, shortest: ['ccw'] }],
  ['two turns, or the 180° button', 'L', taps('cw', 10, 20), null],
  ['turning an O', 'O', taps('cw', 10), { presses: 1, shortest: [] }],
  ['presses before a hold', 'T', [...taps('left', 10), ...taps('right', 20), ...taps('hold', 30)], null],
])('finesse: %s', (_, shape, keys, fault) => {
  expect(faultOf(shape, keys)).toEqual(fault);
});

test('faults are counted from the first piece on, and under rules where drop turns', () => {
  const inputs = inputsOf([...taps('hard', 10, 20, 30, 40), ...held('soft', 50)]);
  expect(countFaults({ setup: setupFor(basic), inputs, end: SECOND, seat: 0 })).toBe(1);
});

test('review finds the worst of a careless game, each with another move', () => {
  const setup = setupFor(modern);
  const inputs = inputsOf(taps('hard', ...range(1, 9).map((n) => 100 * n)));
  const mistakes = review({ setup, inputs, end: SECOND, seat: 0 });
  const dealt = createMatch(setup).seats[0].queue;
  expect(mistakes.length).toBeGreaterThan(1);
  for (const { number, played, better, time } of mistakes) {
    expect(better).not.toEqual(played);
    if (number > 1 && number < 8)
      expect([played.shape, time]).toEqual([dealt[number - 2], (number - 1) * 100_000]);
  }
});

test('review blames only the careless end of a game that was played well until then', () => {
  const enough = ({ seats }: Match) => seats[0].tally.pieces >= 12;
  const { setup, log, match } = cpuGame(setupFor(modern), { levels: [TOP_LEVEL], enough });
  const wellPlayed = match.seats[0].tally.pieces;
  const drops = inputsOf(taps('hard', ...range(1, 5).map((n) => match.time / MS + 100 * n)));
  const mistakes = review({ setup, inputs: [...log, ...drops], end: match.time + SECOND, seat: 0 });
  expect(mistakes).not.toEqual([]);
  expect(mistakes.filter(({ number }) => number <= wellPlayed)).toEqual([]);
});

test('a button that does nothing under the rules is no fault', () => {
  const inputs = inputsOf([...held('half', 50, 100), ...held('soft', 200, 700)]);
  expect(countFaults({ setup: setupFor(arcade), inputs, end: SECOND, seat: 0 })).toBe(0);
});
