import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classic } from '../../shared/content/rulesets/classic';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { pento } from '../../shared/content/rulesets/pento';
import { scatter } from '../../shared/content/rulesets/scatter';
import { boundsOf } from '../../shared/rules/collision';
import { cellsOf, isClear, type Piece, rotated } from '../../shared/rules/piece';
import { seeded } from '../../shared/rules/random';
import type { Point, Ruleset, Shape } from '../../shared/rules/ruleset';
import { enteringPiece } from '../../shared/rules/spawn-position';
import { at, range } from '../../shared/util';
import { dealt } from '../engine/forced-clears';
import { boardOf, fresh, play, repeated, RULESETS, setupFor } from '../support/engine';

test('each ruleset has its stated well, randomizer, gravity and aids', () => {
  const summary = (r: Ruleset) => [r.width, r.height, r.randomizer, r.gravity, r.previews, r.hold, r.ghost];
  expect(Object.fromEntries(RULESETS.map((rules) => [rules.id, summary(rules)]))).toEqual({
    modern: [10, 20, 'bag', 'naive', 5, true, true],
    sticky: [10, 20, 'bag', 'sticky', 5, true, true],
    cascade: [10, 20, 'bag', 'cascade', 5, true, true],
    blast: [10, 20, 'bag', 'sticky', 5, true, true],
    league: [10, 20, 'bag', 'naive', 5, true, true],
    arcade: [10, 20, 'history', 'naive', 1, false, true],
    pento: [12, 24, 'bag', 'sticky', 3, true, true],
    classic: [10, 20, 'reroll', 'naive', 1, false, false],
    basic: [10, 20, 'uniform', 'naive', 0, false, false],
    scatter: [10, 24, 'uniform', 'naive', 1, false, true],
  });
});

test('a game of Classic repeats a piece about once in 28', () => {
  const pieces = dealt(classic, 5601);
  const repeats = pieces.filter(({ shape }, n) => shape === pieces[n - 1]?.shape).length;
  // The standard deviation is 14.
  expect(Math.abs(repeats - 200)).toBeLessThan(56);
});

describe('Scatter', () => {
  const pieces = dealt(scatter, 8400);

  test.each(scatter.shapes)(
    '$name enters evenly on columns 0 to 5 and no others, in the top two rows',
    (shape) => {
      const boxes = pieces.filter((piece) => piece.shape === shape).map((piece) => boundsOf(cellsOf(piece)));
      expect(new Set(boxes.map(({ left }) => left))).toEqual(new Set(range(0, 5)));
      expect(boxes.filter(({ bottom, top }) => bottom < 22 || top > 23)).toEqual([]);
      // The standard deviation is 14.
      for (const column of range(0, 5))
        expect(Math.abs(boxes.filter(({ left }) => left === column).length - 200)).toBeLessThan(56);
    },
  );

  test.each([
    [22, 'playing'],
    [23, 'toppedOut'],
  ])('entering above %i filled rows leaves it %s', (height, status) => {
    const position = { ...fresh('T'), board: repeated('#########.', height) };
    expect(play(setupFor(scatter), position, [], 0).seat.status).toBe(status);
  });
});

test.each([5, 6, 13, 20])(
  'Custom, %i wide: pieces enter centred, rounding left, or on any column that fits',
  (width) => {
    const options = { ...DEFAULT_OPTIONS, width, height: 9, pieces: 'both' } as const;
    const random = seeded(1, 0);
    const centred = customRules('', options);
    const anywhere = customRules('', { ...options, entry: 'anywhere' });
    for (const shape of centred.shapes) {
      const { left, right, bottom } = boundsOf(cellsOf(enteringPiece(centred, shape, random)));
      const spare = width - (right - left + 1);
      expect([left, bottom]).toEqual([Math.floor(spare / 2), 9]);
      const edges = range(1, 300).map(() => boundsOf(cellsOf(enteringPiece(anywhere, shape, random))).left);
      expect(new Set(edges)).toEqual(new Set(range(0, spare)));
    }
  },
);

describe('pentominoes', () => {
  const text = (cells: readonly Point[]): string => cells.map(String).sort().join(' ');
  const reflected = (cells: readonly Point[]): Point[] => cells.map(([x, y]) => [pento.width - 1 - x, y]);

  function outline(cells: readonly Point[]): string {
    const { left, bottom } = boundsOf(cells);
    return text(cells.map(([x, y]) => [x - left, y - bottom]));
  }

  const empty = boardOf(pento, []);
  const everywhere = (shape: Shape): Piece[] =>
    range(0, 3)
      .flatMap((turn) => range(-2, 13).flatMap((x) => range(-2, 4).map((y) => ({ shape, turn, x, y }))))
      .filter((piece) => isClear(empty, piece));

  test('the 18 are distinct, and their turns are the 63 ways to join five cells', () => {
    let grown: Point[][] = [[[0, 0]]];
    for (let size = 1; size < 5; size++) {
      const larger = grown.flatMap((cells) =>
        cells
          .flatMap(([x, y]): Point[] => [
            [x + 1, y],
            [x - 1, y],
            [x, y + 1],
            [x, y - 1],
          ])
          .filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y))
          .map((cell) => [...cells, cell]),
      );
      grown = [...new Map(larger.map((cells) => [outline(cells), cells])).values()];
    }
    expect([pento.shapes.length, grown.length]).toEqual([18, 63]);
    const outlines = pento.shapes.flatMap(({ turns }) => [...new Set(turns.map(outline))]);
    expect(outlines.sort()).toEqual(grown.map(outline).sort());
  });

  test('each run of 18 pieces holds them all', () => {
    const shapes = dealt(pento, 54).map(({ shape }) => shape);
    expect([0, 18, 36].map((from) => new Set(shapes.slice(from, from + 18)).size)).toEqual([18, 18, 18]);
  });

  test.each(pento.shapes)(
    '$name turns both ways at either wall, on the floor and in the corners',
    (shape) => {
      for (const rotation of ['cw', 'ccw'] as const) {
        const stuck = everywhere(shape).filter((piece) => !rotated(empty, piece, rotation));
        expect(stuck.map((piece) => text(cellsOf(piece)))).toEqual([]);
      }
      const clockwise = shape.turns.map((cells) => outline(cells.map(([x, y]) => [y, -x])));
      expect(range(1, 4).map((turn) => outline(at(shape.turns, turn % 4)))).toEqual(clockwise);
    },
  );

  const anyRow = fc.string({ unit: fc.constantFrom(...'.....#'), minLength: 12, maxLength: 12 });
  const boards = [
    [],
    ...fc.sample(fc.array(anyRow, { minLength: 7, maxLength: 7 }), { seed: 1, numRuns: 3 }),
  ];

  test.each(pento.shapes)('$name and its mirror image kick as mirror images', (shape) => {
    const twins = pento.shapes.filter(({ turns }) =>
      turns.some((cells) => outline(cells) === outline(reflected(at(shape.turns, 0)))),
    );
    const images = new Map(everywhere(at(twins, 0)).map((piece) => [text(reflected(cellsOf(piece))), piece]));
    const faults: string[] = [];
    let kicked = 0;
    for (const rows of boards) {
      const board = boardOf(pento, rows);
      const mirror = boardOf(
        pento,
        rows.map((row) => [...row].reverse().join('')),
      );
      for (const piece of everywhere(shape).filter((each) => isClear(board, each))) {
        const image = images.get(text(cellsOf(piece)));
        for (const [one, other] of [
          ['cw', 'ccw'],
          ['ccw', 'cw'],
          ['half', 'half'],
        ] as const) {
          const turned = rotated(board, piece, one);
          const twin = image && rotated(mirror, image, other);
          if (turned?.kick) kicked++;
          if ((turned && text(cellsOf(turned.piece))) !== (twin && text(reflected(cellsOf(twin.piece)))))
            faults.push(`${one} from ${text(cellsOf(piece))}`);
        }
      }
    }
    expect(faults).toEqual([]);
    expect(kicked > 0).toBe(shape.name !== 'X');
  });
});
