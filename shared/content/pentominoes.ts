import type { Point, Shape } from '../rules/ruleset';
import { halfTurnKicks, mirrored, NO_SPECIAL_TURNS, picture, quarterTurns } from './shape-builders';

const FIRST_COLOUR = 9;

/** Tried in order for every clockwise turn; anticlockwise turns try the mirror image. */
// prettier-ignore
const KICKS: Point[] = [
  [0, 0], [-1, 0], [1, 0], [0, -1], [-1, -1], [1, -1], [0, 1], [-1, 1], [1, 1],
  [-2, 0], [2, 0], [0, 2], [-1, 2], [1, 2],
];

/** Each as it enters, with the [x, y] of the cell that it turns about. A second name is its mirror image's. */
const DRAWINGS: readonly (readonly [names: readonly string[], rows: string, pivot: Point])[] = [
  [['I'], '#####', [2, 0]],
  [['T'], '.#./.#./###', [1, 1]],
  [['U'], '#.#/###', [1, 0]],
  [['V'], '#../#../###', [1, 1]],
  [['W'], '#../##./.##', [1, 1]],
  [['X'], '.#./###/.#.', [1, 1]],
  [['F', 'f'], '#../###/.#.', [1, 1]],
  [['L', 'l'], '...#/####', [2, 0]],
  [['N', 'n'], '##../.###', [1, 0]],
  [['P', 'p'], '##./###', [1, 0]],
  [['Y', 'y'], '..#./####', [2, 0]],
  [['Z', 'z'], '#../###/..#', [1, 1]],
];

/** The 18 one-sided pentominoes, with their lowest cells on the origin's row. */
export const PENTOMINOES: readonly Shape[] = DRAWINGS.flatMap(([names, rows, [x, y]]) => {
  const cells = picture(rows, [x, rows.split('/').length - 1]);
  return names.map((name, index) => {
    return { name, turns: quarterTurns(index === 0 ? cells : mirrored(cells), [0, y]) };
  });
}).map(({ name, turns }, index) => ({
  name,
  colour: FIRST_COLOUR + index,
  turns,
  kicks: { cw: turns.map(() => KICKS), ccw: turns.map(() => mirrored(KICKS)), half: halfTurnKicks(turns) },
  ...NO_SPECIAL_TURNS,
}));
