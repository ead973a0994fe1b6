import { describe, expect, test } from 'vitest';
import { cascade } from '../../shared/content/rulesets/cascade';
import { modern } from '../../shared/content/rulesets/modern';
import { sticky } from '../../shared/content/rulesets/sticky';
import { skipWaiting } from '../../shared/engine/lock-and-clear';
import { ROUND_BREAK } from '../../shared/engine/rounds';
import { writeBoard } from '../../shared/rules/board-text';
import { cellsOf } from '../../shared/rules/piece';
import { MS } from '../../shared/time';
import { range } from '../../shared/util';
import { boardOf, countCells, drawn, firstTo, repeated, RULESETS, versusFor } from '../support/engine';
import {
  clearing,
  drop,
  holesOf,
  risen,
  runTo,
  runToPiece,
  seatOf,
  testMatch,
  type TestMatch,
  waiting,
} from './forced-clears';

/** At `ms`, the seat locks a piece that clears `rows`. Two rows send 1, three send 2 and four send 4. */
function clearAt(game: TestMatch, ms: number, seat: number, rows: number): void {
  runTo(game, ms);
  drop(game, seat, clearing(game, rows));
}

function dropAt(game: TestMatch, ms: number, seat: number): void {
  runTo(game, ms);
  drop(game, seat);
}

/** The seats lock pieces on top of the well, in one instant. */
function knockOut(game: TestMatch, ...seats: number[]): void {
  const { width, height } = game.match.setup.rules;
  for (const seat of seats) {
    seatOf(game, seat).board = boardOf(
      game.match.setup.rules,
      repeated('.'.padStart(width, '#'), height + 1),
    );
    drop(game, seat);
    // Where a lock above the well is allowed, it is the next piece that has no room.
    skipWaiting({ match: game.match, seat: seatOf(game, seat), events: game.events });
  }
  runTo(game, game.match.time / MS + 1);
}

describe.each(RULESETS)('$name', (rules) => {
  test('both seats get the same pieces, whatever their pace and garbage', () => {
    const game = testMatch(versusFor(rules, [{ handicap: 3 }, {}]));
    const [first, second] = [0, 1].map((index) =>
      range(1, 30).map(() => {
        const seat = seatOf(game, index);
        const { piece } = seat;
        const columns = piece && cellsOf(piece).map(([x]) => x);
        seat.board = boardOf(rules, []);
        drop(game, index);
        runToPiece(game, index);
        return [piece?.shape.name, columns];
      }),
    );
    expect(first).toEqual(second);
    expect(new Set(first?.map(([name]) => name)).size).toBeGreaterThan(4);
  });

  test('garbage that fills the well ends the round', () => {
    const game = testMatch(versusFor(rules));
    clearAt(game, 0, 0, 4);
    runTo(game, 600);
    // The piece locks at the foot of a stack one row short of the top.
    const { board, ...rest } = clearing(game, 0);
    const stack = repeated('..'.padStart(rules.width, '#'), rules.height - 2);
    drop(game, 1, { ...rest, board: [...stack, ...board.slice(-1)] });
    runTo(game, 1200);
    expect(game.match).toMatchObject({ phase: 'interval', wins: [1, 0] });
  });

  test('a handicap is given afresh each round, and waiting garbage is not kept', () => {
    const game = testMatch(versusFor(rules, [{}, { handicap: 6 }]));
    const heights = () => game.match.seats.map(({ board }) => board.rows.length);
    expect(heights()).toEqual([0, 6]);
    expect(holesOf(seatOf(game, 1))).not.toContain(-1);
    clearAt(game, 0, 1, 4);
    runTo(game, 100);
    knockOut(game, 0);
    runTo(game, 101 + ROUND_BREAK / MS);
    expect([game.match.round, heights(), waiting(game)]).toEqual([1, [0, 6], [[], []]]);
  });

  test.each([1, 2, 3, 5])('the first to %i rounds wins, and a draw counts for neither', (rounds) => {
    const game = testMatch(versusFor(rules, undefined, { mode: firstTo(rounds) }));
    const losers = [[0, 1], ...range(2, rounds).flatMap(() => [[0], [1]]), [1, 0], [0]];
    for (const out of losers) {
      expect(game.match.phase).toBe('playing');
      knockOut(game, ...out);
      expect(game.match.roundWinner).toBe(out.length === 2 ? null : 1 - (out[0] ?? 0));
      runTo(game, (game.match.time + ROUND_BREAK) / MS);
    }
    expect(game.match).toMatchObject({ phase: 'over', wins: [rounds - 1, rounds] });
  });

  test('speed rises with time, not lines, and starts again each round', () => {
    const game = testMatch(versusFor(rules, undefined, { mode: { levels: 5000 * MS } }));
    const rises = () => game.match.seats.map(({ progress }) => progress.level - rules.firstLevel);
    for (const n of range(0, 3)) clearAt(game, 1000 * n, 0, 4);
    runTo(game, 4999);
    expect(rises()).toEqual([0, 0]);
    for (const seat of [0, 1]) clearAt(game, 10_000, seat, 1);
    runTo(game, 11_000);
    expect(rises()).toEqual([2, 2]);
    knockOut(game, 1);
    runTo(game, 11_001 + ROUND_BREAK / MS);
    drop(game, 0);
    expect(rises()).toEqual([0, 0]);
  });
});

// League and Blast send their own garbage, and have their own tests.
describe.each(RULESETS.filter(({ attack }) => attack === modern.attack))('$name', (rules) => {
  test('clears send Modern’s garbage, with its combos and back to back', () => {
    const game = testMatch(versusFor(rules));
    [1, 2, 3, 4, 4].forEach((rows, n) => {
      clearAt(game, 1000 * n, 0, rows);
    });
    runTo(game, 5000);
    expect(waiting(game)).toEqual([[], [1, 2 + 1, 4 + 1, 4 + 2 + 1]]);
  });

  test.each([
    { ms: 499.999, rows: [] },
    { ms: 500, rows: [4] },
  ])('a lock $ms ms after an attack raises $rows', ({ ms, rows }) => {
    const game = testMatch(versusFor(rules));
    clearAt(game, 0, 0, 4);
    dropAt(game, ms, 1);
    expect(risen(game)).toEqual(rows);
  });

  test('garbage waits for a lock that clears nothing', () => {
    const game = testMatch(versusFor(rules));
    clearAt(game, 0, 0, 4);
    clearAt(game, 1000, 1, 1);
    runTo(game, 3000);
    expect([risen(game), waiting(game)]).toEqual([[], [[], [4]]]);
    drop(game, 1);
    expect([risen(game), waiting(game)]).toEqual([[4], [[], []]]);
  });

  test.each([
    { first: 4, answer: 3, left: [[], [2]] },
    { first: 4, answer: 4, left: [[], []] },
    { first: 2, answer: 4, left: [[3], []] },
  ])('$answer rows in answer to $first cancel first, even in the wait', ({ first, answer, left }) => {
    const game = testMatch(versusFor(rules));
    clearAt(game, 0, 0, first);
    clearAt(game, 100, 1, answer);
    runTo(game, 101);
    expect(waiting(game)).toEqual(left);
  });

  test('attacks made in one instant cross', () => {
    const game = testMatch(versusFor(rules));
    clearAt(game, 50, 0, 4);
    clearAt(game, 50, 1, 3);
    runTo(game, 51);
    expect(waiting(game)).toEqual([[2], [4]]);
  });

  test('8 rows rise at a time, each attack has one hole, and no row is completed', () => {
    const columns = range(1, 6).flatMap((seed) => {
      const game = testMatch(versusFor(rules, undefined, { seed }));
      clearAt(game, 0, 0, 4);
      clearAt(game, 1000, 0, 4);
      dropAt(game, 2000, 1);
      dropAt(game, 3000, 1);
      expect([risen(game), seatOf(game, 1).tally.lines]).toEqual([[8, 1], 0]);
      const holes = holesOf(seatOf(game, 1), 9);
      expect(holes).toEqual(range(0, 8).map((n) => holes[n < 4 ? 0 : 4]));
      return holes;
    });
    expect(columns).not.toContain(-1);
    expect(new Set(columns).size).toBeGreaterThan(3);
  });
});

describe('chains', () => {
  test.each([sticky, cascade])('$name: garbage that rises under a loose cell moves nothing else', (rules) => {
    const game = testMatch(versusFor(rules));
    clearAt(game, 0, 0, 2);
    runTo(game, 600);
    drop(game, 1, drawn('I', 0, ['#.........', '......****', '.#########']));
    runTo(game, 1500);
    expect(writeBoard(seatOf(game, 1).board).slice(0, -1)).toEqual([
      '#.........',
      '......####',
      '.#########',
    ]);
  });

  test.each([sticky, cascade])(
    '$name: a long chain through garbage to the floor of a full well conserves cells',
    (rules) => {
      // Each clear lets one more column of three fall into the shaft of the next three rows.
      const holes = [0, 2, 4, 6, 8];
      const garbage = holes.flatMap((hole) => repeated('.'.padStart(hole + 1, '#').padEnd(10, '#'), 3));
      const game = testMatch(versusFor(rules));
      drop(game, 0, drawn('I', 0, ['a.........', ...repeated('a.b.c.d.e.', 3), 'ffffff****', ...garbage]));
      const seat = seatOf(game);
      expect([seat.board.rows.length, countCells(seat.board)]).toEqual([20, 1 + 15 + 10 + 15 * 9]);
      runToPiece(game);
      expect(writeBoard(seat.board)).toEqual(['#.........']);
      expect(seat.tally).toMatchObject({
        lines: 16,
        longestChain: 6,
        score: 100 + 500 * (2 + 3 + 4 + 5 + 6),
      });
      expect(waiting(game)).toEqual([[], [3, 4, 5, 6, 7]]);
    },
  );
});
