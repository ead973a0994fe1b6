// What the vectors leave out: how bombs are dealt, garbage, Dig and the stages.
import { describe, expect, test } from 'vitest';
import { resolveMode, stages } from '../../shared/content/modes';
import { findRuleset } from '../../shared/content/rulesets';
import { blast } from '../../shared/content/rulesets/blast';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { rowsToDig } from '../../shared/engine/garbage';
import { hold } from '../../shared/engine/spawn';
import { stagePiecesLeft } from '../../shared/engine/stages';
import type { StartText } from '../../shared/engine/start-text';
import { writeBoard } from '../../shared/rules/board-text';
import { fused } from '../../shared/rules/bombs';
import { resolveClears } from '../../shared/rules/clears';
import { shapeAt } from '../../shared/rules/dealt-shapes';
import type { Piece } from '../../shared/rules/piece';
import { range } from '../../shared/util';
import { boardOf, drawn, fresh, play, repeated, setupFor, taps, versusFor } from '../support/engine';
import { dealt, drop, runTo, runToPiece, seatOf, testMatch, type TestMatch, waiting } from './forced-clears';

const bombsOf = ({ shape }: Piece) => shape.bombs?.cells;
const withBombs = (position: StartText, bombs: string): StartText => ({ ...position, bombs });

describe('dealing', () => {
  const pieces = dealt(blast, 5600);

  test('every eighth piece, and no other, is all bombs', () => {
    expect(pieces.map((piece) => bombsOf(piece) === 15)).toEqual(pieces.map((_, n) => n % 8 === 7));
  });

  test.each([
    ['I', [0, 3]],
    ['O', [0, 1, 2, 3]],
    ['J', [0, 1, 3]],
    ['L', [0, 1, 3]],
    ['S', [0, 1, 2, 3]],
    ['Z', [0, 1, 2, 3]],
    ['T', [0, 1, 3]],
  ])('a single bomb in %s is spread evenly over cells %j', (name, cells) => {
    const singles = pieces.filter((piece) => piece.shape.name === name && bombsOf(piece) !== 15).map(bombsOf);
    const shares = cells.map(
      (cell) => singles.filter((bombs) => bombs === 1 << cell).length / singles.length,
    );
    expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1);
    for (const share of shares) expect(Math.abs(share - 1 / cells.length)).toBeLessThan(0.07);
  });

  test('a piece keeps its bomb through hold', () => {
    const keys = [...taps('hold', 10, 30), ...taps('hard', 20)];
    const { seat } = play(setupFor(blast), withBombs(fresh('TOI'), '3*0'), keys, 30);
    expect([seat.piece?.shape.name, bombsOf(seat.piece), shapeAt(blast, seat.hold).bombs?.cells]).toEqual([
      'T',
      8,
      1,
    ]);
  });

  test('pieces that a position gives without bombs get them', () => {
    const { seat } = play(setupFor(blast), fresh('TOISZJLT'), [], 0);
    expect(seat.queue.slice(0, 7).map((number) => shapeAt(blast, number).bombs.cells === 15)).toEqual([
      ...new Array(6).fill(false),
      true,
    ]);
  });
});

test('bombs go off in waves, each with its own area', () => {
  const board = boardOf(blast, ['....*#....', '#*########', '##########']);
  expect(resolveClears(blast, board)[0].blasts).toEqual([
    { x: 1, y: 1, big: false, wave: 0, left: 0, right: 4, bottom: 0, top: 2 },
    { x: 4, y: 2, big: false, wave: 1, left: 1, right: 7, bottom: 1, top: 3 },
  ]);
});

test('fusing is announced only by the lock that makes a big bomb', () => {
  const { events } = play(setupFor(blast), withBombs(fresh('OI'), '*0'), taps('hard', 1, 2), 2);
  const fusings = events.flatMap((event) =>
    event.kind === 'fuse' ? [[event.before, event.after].map(writeBoard)] : [],
  );
  expect(fusings).toEqual([[repeated('....**....', 2), repeated('....@@....', 2)]]);
});

test('under Cascade a big bomb falls whole, whatever pieces it was made of', () => {
  const rules = customRules('Loose', { ...DEFAULT_OPTIONS, gravity: 'cascade', bombs: true });
  const start = fused(boardOf(rules, ['**........', '**........', 'a.........', '###*######']));
  expect(writeBoard(resolveClears(rules, start)[0].after)).toEqual([
    '@@........',
    '@@........',
    '#......###',
  ]);
});

test('a step sends Modern’s garbage for its lines, with no combo, back to back or bonus for an empty well', () => {
  const game = testMatch(versusFor(blast));
  for (const ms of [0, 1000, 2000]) {
    runTo(game, ms);
    drop(game, 0, withBombs(drawn('I', 1, repeated('XXX*XXXXXX', 4)), '*'));
  }
  runTo(game, 3000);
  drop(game, 0, {
    board: ['X*XXXXXX*.', 'XXXXXXXXX.'],
    queue: '',
    bombs: '3',
    piece: drawn('I', 1, repeated('.........*', 4)).piece,
  });
  runTo(game, 4000);
  expect(waiting(game)).toEqual([[], [4, 4, 4, 1]]);
  expect(seatOf(game).tally).toMatchObject({ longestCombo: 0, spins: 0 });
});

test('a row of Dig counts until its last cell of garbage is gone', () => {
  const game = testMatch(setupFor(blast, { mode: { goal: { kind: 'dig', rows: 1 } } }));
  drop(game, 0, withBombs(drawn('I', 0, ['######****']), '0'));
  runToPiece(game);
  expect([writeBoard(seatOf(game).board), rowsToDig(seatOf(game))]).toEqual([['###.......'], 1]);
  drop(game, 0, withBombs(drawn('I', 0, ['###****XXX']), '0'));
  expect(seatOf(game).status).toBe('finished');
});

describe('stages', () => {
  const start = () => testMatch(setupFor(blast, { mode: resolveMode(stages, findRuleset('blast'), 0) }));
  const EMPTYING = withBombs(drawn('I', 0, ['XXX****XXX']), '*');
  const WASTING = withBombs(drawn('I', 0, ['****......']), '0');
  /** For the row, the ten cells and the empty well. */
  const CLEAR_POINTS = 100 + 10 * 10 + 800;

  function place(game: TestMatch, position: StartText, times = 1) {
    for (let count = 1; count <= times; count++) {
      drop(game, 0, position);
      runToPiece(game);
    }
  }

  test('each has two more rows than its number, up to 12, and is played at its level, up to 10', () => {
    const game = start();
    for (const stage of range(1, 13)) {
      const bombRows = stage <= 5 ? range(0, 6) : stage <= 10 ? [2, 5, 8, 11] : [];
      const rows = range(0, Math.min(stage + 2, 12) - 1).map((y) =>
        range(0, 9)
          .map((x) =>
            x === (3 * stage + 7 * y) % 10
              ? '.'
              : x === (3 * stage + 7 * y + 5) % 10 && bombRows.includes(y)
                ? '*'
                : '#',
          )
          .join(''),
      );
      expect(writeBoard(seatOf(game).board)).toEqual(rows.reverse());
      expect(seatOf(game)).toMatchObject({
        progress: { level: Math.min(stage, 10) },
        tally: { stages: stage - 1 },
      });
      place(game, EMPTYING);
    }
  });

  test('each piece not used scores 100 times the stage', () => {
    const game = start();
    place(game, WASTING, 9);
    place(game, EMPTYING);
    expect(seatOf(game).tally.score).toBe(CLEAR_POINTS + 90 * 100);
    place(game, EMPTYING);
    expect(seatOf(game).tally.score).toBe(3 * CLEAR_POINTS + 90 * 100 + 99 * 200);
  });

  test('the next starts with an empty hold, a fresh bag and a fresh count to eight', () => {
    const game = start();
    place(game, WASTING, 2);
    hold({ ...game, seat: seatOf(game) });
    place(game, EMPTYING);
    expect(seatOf(game).hold).toBeNull();
    const next = range(1, 8).map(() => {
      const piece = seatOf(game).piece;
      place(game, WASTING);
      return piece;
    });
    expect(new Set(next.slice(0, 7).map(({ shape }) => shape.name)).size).toBe(7);
    expect(next.findIndex((piece) => bombsOf(piece) === 15)).toBe(7);
  });

  test.each([
    ['empties the well', EMPTYING, 'playing'],
    ['leaves a cell', withBombs(drawn('I', 0, ['XXX****XXX']), '0'), 'over'],
  ])('after a 100th piece that %s', (_, last, phase) => {
    const game = start();
    place(game, WASTING, 99);
    expect(stagePiecesLeft(game.match, seatOf(game))).toBe(1);
    place(game, last);
    expect(game.match.phase).toBe(phase);
  });

  test('in any other mode an empty well is only a bonus', () => {
    const game = testMatch(setupFor(blast));
    place(game, EMPTYING);
    expect(seatOf(game)).toMatchObject({ board: { rows: [] }, tally: { score: CLEAR_POINTS, stages: 0 } });
  });
});
