// SRS+: SRS with an I that kicks the same way on both sides, and a table of its own for 180° turns.
import type { Kicks, Shape } from '../rules/ruleset';
import { TETROMINOES } from './tetrominoes';

// Each list is for turning out of turns 0 to 3.
// prettier-ignore
const I_KICKS: Kicks = {
  cw: [
    [[0, 0], [1, 0], [-2, 0], [-2, -1], [1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
  ccw: [
    [[0, 0], [-1, 0], [2, 0], [2, -1], [-1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, -2], [2, 1]],
    [[0, 0], [-2, 0], [1, 0], [-2, 1], [1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, 2], [-2, -1]],
  ],
  half: [[[0, 0], [0, 1]], [[0, 0], [1, 0]], [[0, 0], [0, -1]], [[0, 0], [-1, 0]]],
};
// prettier-ignore
const HALF_KICKS: Kicks['half'] = [
  [[0, 0], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  [[0, 0], [1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  [[0, 0], [0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  [[0, 0], [-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
];

const CHANGES: Readonly<Record<string, Partial<Kicks>>> = { O: {}, I: I_KICKS };

export const SRS_PLUS_TETROMINOES: readonly Shape[] = TETROMINOES.map((shape) => ({
  ...shape,
  kicks: { ...shape.kicks, ...(CHANGES[shape.name] ?? { half: HALF_KICKS }) },
}));
