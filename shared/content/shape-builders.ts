// Builders for piece sets.
import { boundsOf } from '../rules/collision';
import type { Kicks, Point, Shape } from '../rules/ruleset';
import { at } from '../util';

/** Reads rows split by `/`, top first, in which `#` is a cell. `origin` is [column, row] in the picture. */
export function picture(rows: string, [originX, originRow]: Point): Point[] {
  return rows
    .split('/')
    .flatMap((row, r) =>
      row.split('').flatMap((c, x): Point[] => (c === '#' ? [[x - originX, originRow - r]] : [])),
    );
}

/** Four turns about `centre`, which is the middle of a cell or a corner. `| 0` keeps the cells stored as integers. */
export function quarterTurns(cells: readonly Point[], [cx, cy]: Point): Point[][] {
  const turns = [cells.slice()];
  for (let turn = 0; turn < 3; turn++)
    turns.push(at(turns, turn).map(([x, y]) => [(cx + y - cy) | 0, (cy - x + cx) | 0]));
  return turns;
}

/** `0 - x` rather than `-x`: JSON has no negative zero. */
export const mirrored = (points: readonly Point[]): Point[] => points.map(([x, y]) => [0 - x, y]);

/**
 * A 180° turn tries: in place; back to the columns it stood in; back to its rows; back to both; one row up.
 * That depends only on the shape's outline, so mirror images kick as mirror images.
 */
export function halfTurnKicks(turns: Shape['turns']): Point[][] {
  return turns.map((cells, turn) => {
    const from = boundsOf(cells);
    const to = boundsOf(at(turns, (turn + 2) % turns.length));
    const dx = from.left - to.left;
    const dy = from.bottom - to.bottom;
    const tries: Point[] = [
      [0, 0],
      [dx, 0],
      [0, dy],
      [dx, dy],
      [0, 1],
    ];
    return tries.filter(([x, y], i) => tries.findIndex((other) => other[0] === x && other[1] === y) === i);
  });
}

/** Kicks that allow only the listed rotations, and only in place. */
export function inPlace(turns: Shape['turns'], allowed: readonly (keyof Kicks)[]): Kicks {
  const table = (rotation: keyof Kicks): Point[][] =>
    turns.map(() => (allowed.includes(rotation) ? [[0, 0]] : []));
  return { cw: table('cw'), ccw: table('ccw'), half: table('half') };
}

/** A shape that neither spins nor has a rule against kicking. */
export const NO_SPECIAL_TURNS = { spins: false, immobileSpins: false, centreColumn: false } as const;

export const withoutSpins = (shape: Shape): Shape => ({ ...shape, spins: false, immobileSpins: false });

/** A shape that covers the same cells in every turn cannot be turned into place, so it gets no spin. */
export function withImmobileSpins(shape: Shape): Shape {
  const outlines = new Set(shape.turns.map((cells) => cells.map(String).sort().join(' ')));
  return { ...shape, immobileSpins: outlines.size > 1 };
}

/** Lists each turn's cells in the order that turning the first gives, so that a bomb goes round with its piece. */
export function inTurningOrder(turns: Shape['turns']): Point[][] {
  return quarterTurns(at(turns, 0), [0, 0])
    .slice(0, turns.length)
    .map((cells, turn) => {
      const [from, to] = [boundsOf(cells), boundsOf(at(turns, turn))];
      return cells.map(([x, y]) => [x - from.left + to.left, y - from.bottom + to.bottom]);
    });
}
