import { describe, expect, test } from 'vitest';
import { dig, type ModeOption, resolveMode, sprint, ultra } from '../../shared/content/modes';
import { RULESET_OPTIONS, rulesetOption, type RulesetOption } from '../../shared/content/rulesets';
import { cascade } from '../../shared/content/rulesets/cascade';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { sticky } from '../../shared/content/rulesets/sticky';
import { rowsToDig } from '../../shared/engine/garbage';
import { rankedBy } from '../../shared/engine/goals';
import { cellAt, countGarbageRows, place } from '../../shared/rules/board';
import { MS, SECOND } from '../../shared/time';
import { at, range } from '../../shared/util';
import { drawn, play, repeated, setupFor, taps } from '../support/engine';
import {
  clearing,
  drop,
  holesOf,
  runTo,
  runToPiece,
  seatOf,
  testMatch,
  type TestMatch,
} from './forced-clears';

/** The start level of 9 is there to be ignored. */
const start = (mode: ModeOption, chosen: RulesetOption, goal?: number): TestMatch =>
  testMatch(setupFor(chosen.rules, { mode: resolveMode(mode, chosen, goal, 9) }));

const lastLock = ({ events }: TestMatch) => events.findLast(({ kind }) => kind === 'lock')?.time;

const LOW = rulesetOption(customRules('A low well', { ...DEFAULT_OPTIONS, width: 5, height: 9 }), '');

describe.each([...RULESET_OPTIONS, LOW])('$rules.name', (chosen) => {
  const { rules } = chosen;

  test.each([20, 40, 100])(
    'Sprint stays at the first level, and ends on the lock that makes %i lines',
    (goal) => {
      const game = start(sprint, chosen, goal);
      for (const rows of [...range(1, goal / 4 - 1).fill(4), 3, 1]) {
        expect(game.match.phase).toBe('playing');
        drop(game, 0, clearing(game, rows));
        runToPiece(game);
      }
      expect(game.match).toMatchObject({ phase: 'over', time: lastLock(game) });
      expect(seatOf(game)).toMatchObject({
        status: 'finished',
        tally: { lines: goal },
        progress: { level: rules.firstLevel },
      });
    },
  );

  test('Ultra ends at exactly two minutes', () => {
    const game = start(ultra, chosen);
    for (const n of range(1, 23)) {
      runTo(game, n * 5000);
      drop(game, 0, clearing(game, 1));
    }
    runTo(game, 120_000);
    expect(game.match.phase).toBe('playing');
    runTo(game, 130_000);
    expect(game.match).toMatchObject({ phase: 'over', time: 120 * SECOND });
    expect(seatOf(game)).toMatchObject({ status: 'finished', tally: { lines: 23 } });
  });

  // `blast.test.ts` digs with bombs.
  test.each(rules.bombs ? [] : [10, 18, 100])(
    'Dig shows what it may of %i rows, and ends on the lock that clears the last',
    (goal) => {
      const game = start(dig, chosen, goal);
      const seat = seatOf(game);
      const most = chosen === LOW ? 4 : 10;
      const seen = new Set<number>();
      // A chain may take more than the one row.
      for (let left = goal; left > 0; left = goal - seat.tally.lines) {
        const shown = Math.min(most, left);
        expect([game.match.phase, rowsToDig(seat), countGarbageRows(seat.board)]).toEqual([
          'playing',
          left,
          shown,
        ]);
        const holes = holesOf(seat, shown);
        // Falling slabs may move the holes of older rows, but each row must rise with its hole under a filled cell.
        const risen = game.events.splice(0).flatMap((event) => (event.kind === 'garbage' ? event.rows : []));
        for (const y of range(0, (risen[0] ?? 0) - 1))
          expect(cellAt(seat.board, at(holes, shown - 1 - y), y + 1)).not.toBe(0);
        if (rules.gravity !== 'cascade')
          expect(holes.filter((hole, n) => hole < 0 || hole === holes[n - 1])).toEqual([]);
        for (const hole of holes) seen.add(hole);
        // Fill the top row's gaps, and take away all that lies above it but the piece about to lock.
        const gaps = range(0, rules.width - 1).filter((x) => !seat.board.rows[shown - 1]?.cells[x]);
        seat.board = place(
          { ...seat.board, rows: seat.board.rows.slice(0, shown) },
          gaps.map((x) => [x, shown - 1]),
          2,
        );
        const { lines } = seat.tally;
        drop(game, 0);
        runToPiece(game);
        expect(seat.tally.lines).toBeGreaterThan(lines);
      }
      expect([game.match.phase, seat.status]).toEqual(['over', 'finished']);
      expect(game.match.time).toBe(game.events.findLast(({ kind }) => kind === 'award')?.time);
      if (goal === 100) expect(range(0, rules.width - 1).filter((x) => !seen.has(x))).toEqual([]);
    },
  );

  test.each([sprint, dig])('$name left alone ends by topping out', (mode) => {
    const game = start(mode, chosen);
    runTo(game, 1_000_000);
    expect([game.match.phase, seatOf(game).status]).toEqual(['over', 'toppedOut']);
  });
});

test('Sprint and Dig rank by time, and Ultra by score', () => {
  expect([sprint, dig, ultra].map((mode) => rankedBy(resolveMode(mode, LOW, undefined).goal))).toEqual([
    'time',
    'time',
    'score',
  ]);
});

test('a row rises with its hole under a filled cell, even after a chain has changed the bottom row', () => {
  for (const seed of range(1, 40)) {
    const game = testMatch(setupFor(cascade, { mode: { goal: { kind: 'dig', rows: 100 } }, seed }));
    drop(game, 0, drawn('I', 0, ['aaaaaa****', '.....#####']));
    runToPiece(game);
    expect(holesOf(seatOf(game), 9)[0]).toBeGreaterThanOrEqual(5);
  }
});

describe('an ending in a chain', () => {
  const position = drawn('I', 0, ['#.........', '######****', '.#########', '#########.']);

  test.each([
    { lines: 1, ms: 50 },
    { lines: 2, ms: 50 + 280 },
  ])('a goal of $lines stops the clock as the step that meets it begins', ({ lines, ms }) => {
    const { match, seat } = play(
      setupFor(sticky, { mode: { goal: { kind: 'lines', lines } } }),
      position,
      taps('hard', 50),
      900,
    );
    expect([match.time, seat.status, seat.tally.lines]).toEqual([ms * MS, 'finished', 2]);
  });

  test.each([
    { ms: 399, score: 300 },
    { ms: 400, score: 300 },
    { ms: 401, score: 0 },
  ])('with time up at 400 ms, a drop at $ms scores $score', ({ ms, score }) => {
    const setup = setupFor(sticky, { mode: { goal: { kind: 'time', limit: 400 * MS } } });
    const { match, seat } = play(setup, position, taps('hard', ms), 900);
    expect([match.time, seat.tally.score]).toEqual([400 * MS, score]);
  });

  test('Dig is not ended by clearing rows that hold no garbage', () => {
    const game = start(dig, rulesetOption(sticky, ''), 10);
    drop(game, 0, drawn('I', 0, ['aaaaaa****', ...repeated('#########.', 2)]));
    runToPiece(game);
    expect([game.match.phase, rowsToDig(seatOf(game))]).toEqual(['playing', 2]);
  });
});
