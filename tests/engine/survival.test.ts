import { describe, expect, test } from 'vitest';
import { resolveMode, survival } from '../../shared/content/modes';
import { rulesetOption } from '../../shared/content/rulesets';
import { modern } from '../../shared/content/rulesets/modern';
import { sticky } from '../../shared/content/rulesets/sticky';
import { compareResults, countsForRank, rankedBy } from '../../shared/engine/goals';
import { putInPlay } from '../../shared/engine/moves';
import { dropped, lowestRow, moved } from '../../shared/rules/piece';
import type { Ruleset } from '../../shared/rules/ruleset';
import { MINUTE, MS, SECOND } from '../../shared/time';
import { boardOf, RULESETS, setupFor } from '../support/engine';
import { clearing, dealt, drop, runTo, seatOf, testMatch } from './forced-clears';
import { playChecked } from './invariants';
import { mashing } from './random-play';

const start = (rules: Ruleset) =>
  setupFor(rules, { mode: resolveMode(survival, rulesetOption(rules, ''), 0) });

test('rows rise after 8 s at first, ever sooner, and under 1 s apart from ten minutes on', () => {
  const game = testMatch(start(modern));
  while (game.match.time < 11 * MINUTE) {
    seatOf(game).board = boardOf(modern, []);
    runTo(game, game.match.time / MS + 2000);
  }
  const times = game.events.filter(({ kind }) => kind === 'garbage').map(({ time }) => time);
  const waits = times.map((time, n) => time - (times[n - 1] ?? 0));
  expect(waits[0]).toBe(8 * SECOND);
  expect(waits).toEqual(waits.toSorted((a, b) => b - a));
  expect(waits[times.findIndex((time) => time > 10 * MINUTE)]).toBeLessThan(SECOND);
  expect(waits.at(-1)).toBe(800 * MS);
});

describe.each(RULESETS)('$name', (rules) => {
  test('left alone or mashed, it keeps every invariant and ends by topping out', () => {
    for (const inputs of [[], mashing(3, 0, 600, false)]) {
      const { match, events } = playChecked(start(rules), inputs, 30 * MINUTE);
      expect([match.phase, match.seats[0].status]).toEqual(['over', 'toppedOut']);
      expect(events.some(({ kind }) => kind === 'garbage')).toBe(true);
    }
  });

  test('a row that rises under a resting piece lifts it, and leaves one in the air alone', () => {
    const lifted = [0, 5].map((height) => {
      const game = testMatch(start(rules));
      const seat = seatOf(game);
      runTo(game, 7999.999);
      seat.board = boardOf(rules, []);
      putInPlay({ ...game, seat }, moved(dropped(seat.board, dealt(rules, 1)[0]), 0, height));
      runTo(game, 8000.001);
      return [seat.board.rows.length, lowestRow(seat.piece)];
    });
    expect(lifted).toEqual([
      [1, 1],
      [1, 5],
    ]);
  });
});

test('a row that falls due during a chain rises when the chain ends, and the next is on time', () => {
  const game = testMatch(start(sticky));
  runTo(game, 7900);
  drop(game, 0, clearing(game, 1));
  runTo(game, 16_000);
  const times = game.events.filter(({ kind }) => kind === 'garbage').map(({ time }) => time / MS);
  expect(times).toEqual([8140, 15_904]);
});

test('the longer game ranks higher, however it ended', () => {
  const result = (time: number) => ({ time, finished: false, level: 1, tally: { score: 0, grade: 0 } });
  const by = rankedBy(start(modern).mode.goal);
  expect([countsForRank(by, result(5)), compareResults(by, result(9), result(5)) < 0]).toEqual([true, true]);
});
