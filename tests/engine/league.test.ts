// What the vectors leave out: garbage on its way between seats, the rises late in a round, spawning and points.
import { describe, expect, test } from 'vitest';
import { league } from '../../shared/content/rulesets/league';
import { versusMode } from '../../shared/content/versus-mode';
import { fallSpeed } from '../../shared/engine/round-clock';
import { ROUND_BREAK } from '../../shared/engine/rounds';
import type { StartText } from '../../shared/engine/start-text';
import { resolveClears } from '../../shared/rules/clears';
import { lowestRow } from '../../shared/rules/piece';
import { awardsFor } from '../../shared/rules/scoring';
import { NO_STREAK, type Streak } from '../../shared/rules/streak';
import { MS, NEVER, SECOND } from '../../shared/time';
import { range } from '../../shared/util';
import { activeCells, boardOf, drawn, fresh, play, repeated, setupFor, versusFor } from '../support/engine';
import {
  clearing,
  drop,
  holesOf,
  risen,
  runTo,
  seatOf,
  testMatch,
  type TestMatch,
  waiting,
} from './forced-clears';

const duel = (seed = 1) => testMatch(versusFor(league, undefined, { seed, mode: versusMode(league, 2) }));

/** Like `clearing`, but the rows that go are not garbage. */
function plain(game: TestMatch, rows: number): StartText {
  const position = clearing(game, rows);
  return { ...position, board: position.board.map((row) => row.replaceAll('#', 'X')) };
}

describe('garbage', () => {
  test.each([
    { ms: 332.999, rows: [] },
    { ms: 333, rows: [4] },
  ])('a lock $ms ms after an attack raises $rows', ({ ms, rows }) => {
    const game = duel();
    drop(game, 0, plain(game, 4));
    runTo(game, ms);
    drop(game, 1);
    expect(risen(game)).toEqual(rows);
  });

  test('a surge arrives as three attacks, each with a hole of its own that stays when it rises in two parts', () => {
    const columns = range(1, 12).map((seed) => {
      const game = duel(seed);
      seatOf(game).streak = { ...NO_STREAK, difficult: 11 };
      drop(game, 0, plain(game, 1));
      runTo(game, 400);
      expect(waiting(game)).toEqual([[], [3, 3, 4]]);
      drop(game, 1);
      drop(game, 1);
      expect(risen(game)).toEqual([8, 2]);
      const holes = holesOf(seatOf(game, 1), 10);
      expect(holes).toEqual([0, 0, 0, 3, 3, 3, 6, 6, 6, 6].map((first) => holes[first]));
      return new Set(holes).size;
    });
    expect(columns).toContain(3);
    expect(columns).toContain(2);
  });

  test('the opener cancels double, and starts afresh in each round', () => {
    const game = duel();
    const answer = () => {
      seatOf(game).waiting = [{ rows: 10, hole: 0, readyAt: NEVER - 1 }];
      seatOf(game).streak = NO_STREAK;
      drop(game, 0, plain(game, 4));
      return waiting(game)[0];
    };
    expect(answer()).toEqual([2]);
    for (let count = 2; count <= 14; count++) drop(game, 0, plain(game, 0));
    expect(answer()).toEqual([6]);
    seatOf(game, 1).status = 'toppedOut';
    runTo(game, 1 + ROUND_BREAK / MS);
    expect(answer()).toEqual([2]);
  });
});

describe('late in a round', () => {
  test.each([
    [0, 1.2],
    [120.999, 1.2],
    [121, 1.41],
    [121.999, 1.41],
    [180, 13.8],
  ])('at %f s, gravity is %f rows a second', (seconds, rows) => {
    const { match } = duel();
    match.roundAt = 7 * SECOND;
    const seat = { ...match.seats[0], fellAt: match.roundAt + seconds * SECOND };
    expect(fallSpeed(match, seat)).toBe(Math.round(SECOND / rows));
  });

  test('a piece really falls at that speed, and outside Versus at the level’s', () => {
    const rowsIn = (game: TestMatch) => {
      const from = seatOf(game).piece.y;
      runTo(game, 10_001);
      return from - seatOf(game).piece.y;
    };
    expect([rowsIn(duel()), rowsIn(testMatch(setupFor(league)))]).toEqual([12, 10]);
  });

  const sentAt = (game: TestMatch, seconds: number, streak: Partial<Streak>, position: StartText) => {
    game.match.time = seconds * SECOND;
    seatOf(game).streak = { ...NO_STREAK, ...streak };
    drop(game, 0, position);
    return seatOf(game).outgoing;
  };
  const EMPTYING = drawn('I', 0, ['XXXXXX****']);

  // At 305 s attacks are doubled, and at 243 s they are 1.504 times their size.
  test.each<[string, number, Partial<Streak>, (game: TestMatch) => StartText, number[]]>([
    ['a quad has not grown', 211.999, {}, (game) => plain(game, 4), [4]],
    ['a quad has grown', 212, {}, (game) => plain(game, 4), [5]],
    ['a garbage row is added after growing', 305, {}, (game) => clearing(game, 4), [9]],
    ['a combo grows before it is rounded', 243, { combo: 2 }, (game) => plain(game, 2), [2]],
    ['a surge grows before it is split', 305, { difficult: 5 }, (game) => plain(game, 1), [3, 3, 2]],
    ['an empty well grows by itself', 243, {}, () => EMPTYING, [7]],
  ])('%s at %f s', (_, seconds, streak, position, sent) => {
    const game = duel();
    expect(sentAt(game, seconds, streak, position(game))).toEqual(sent);
  });

  test('nothing grows outside Versus', () => {
    const game = testMatch(setupFor(league));
    expect(sentAt(game, 305, {}, plain(game, 4))).toEqual([4]);
  });
});

describe('the top of the well', () => {
  const tower = (rows: number) => repeated('...XXX....', rows);
  const after = (board: string[]) => {
    const game = testMatch(setupFor(league));
    drop(game, 0, drawn('I', 0, board));
    return seatOf(game);
  };

  test('a piece enters on row 21 and stays there', () => {
    expect(activeCells(play(setupFor(league), fresh('O'), [], 0).seat)).toEqual([
      [4, 21],
      [4, 22],
      [5, 21],
      [5, 22],
    ]);
  });

  test('a lock above the well does not end the game', () => {
    expect(after(['****......', ...repeated('X.........', 24)]).status).toBe('playing');
  });

  test('a blocked piece is raised only after a clear', () => {
    const cleared = after([...tower(24), 'XXXXXX****']);
    expect([cleared.status, lowestRow(cleared.piece)]).toEqual(['playing', 24]);
    expect(after([...tower(24), '.XXXXX****']).status).toBe('toppedOut');
  });
});

test.each([
  [1, 200],
  [2, 400],
  [3, 800],
  [4, 1600],
])('a mini of %i rows scores %i', (rows, points) => {
  const steps = resolveClears(league, boardOf(league, ['X.........', ...repeated('XXXXXXXXXX', rows)]));
  expect(awardsFor(league, NO_STREAK, steps, 'mini')).toMatchObject([{ points }]);
});

test('every piece but O spins when it cannot move', () => {
  expect(league.shapes.filter(({ immobileSpins }) => !immobileSpins).map(({ name }) => name)).toEqual(['O']);
});
