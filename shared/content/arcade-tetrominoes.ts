// The arcade rotation system (ARS).
import type { Point, Shape } from '../rules/ruleset';
import { inTurningOrder } from './shape-builders';
import { drawnTetrominoes } from './tetrominoes';

const PICTURES = {
  O: '/.##/.##',
  I: '/#### ..#/..#/..#/..#',
  J: '/###/..# .#./.#./##. /#../### .##/.#./.#.',
  L: '/###/#.. ##./.#./.#. /..#/### .#./.#./.##',
  Z: '/##./.## ..#/.##/.#.',
  S: '/.##/##. #../##./.#.',
  T: '/###/.#. .#./##./.#. /.#./### .#./.##/.#.',
};

/** In place, one column right, one column left. */
// prettier-ignore
const KICKS: readonly Point[] = [[0, 0], [1, 0], [-1, 0]];

/** The origin is in the middle column of the pictures, on their third row. */
export const ARCADE_TETROMINOES: readonly Shape[] = drawnTetrominoes(PICTURES, [1, 2], ['cw', 'ccw']).map(
  (shape) => {
    const kicks = shape.turns.map(() => (shape.name === 'I' ? KICKS.slice(0, 1) : KICKS));
    return {
      ...shape,
      turns: inTurningOrder(shape.turns),
      kicks: { ...shape.kicks, cw: kicks, ccw: kicks },
      centreColumn: 'JLT'.includes(shape.name),
    };
  },
);
