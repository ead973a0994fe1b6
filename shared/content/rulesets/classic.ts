import { PLAIN_HANDLING } from '../../engine/setup';
import { msg } from '../../messages/translate';
import type { Ruleset } from '../../rules/ruleset';
import { rowsOnly } from '../rows-only-scoring';
import { drawnTetrominoes } from '../tetrominoes';
import { modern } from './modern';

const FRAME = 16_639;

const durations = (frames: readonly number[]): number[] => frames.map((count) => count * FRAME);

/** The pivot is the third cell of the third row. */
const PICTURES = {
  O: '//.##/.##',
  I: '//#### ..#/..#/..#/..#',
  J: '//.###/...# /..#/..#/.## /.#/.### /..##/..#/..#',
  L: '//.###/.# /.##/..#/..# /...#/.### /..#/..#/..##',
  Z: '//.##/..## /...#/..##/..#',
  S: '//..##/.## /..#/..##/...#',
  T: '//.###/..# /..#/.##/..# /..#/.### /..#/..##/..#',
};

// prettier-ignore
const FRAMES_A_ROW = [
  48, 43, 38, 33, 28, 23, 18, 13, 8, 6,
  5, 5, 5, 4, 4, 4, 3, 3, 3, 2,
  2, 2, 2, 2, 2, 2, 2, 2, 2, 1,
];

export const classic: Ruleset = {
  ...modern,
  id: 'classic',
  name: msg('Classic'),
  buffer: 2,
  shapes: drawnTetrominoes(PICTURES, [2, 2], ['cw', 'ccw']),
  randomizer: 'reroll',
  entry: { ...modern.entry, row: 19, column: 'centre-right', falls: false },
  previews: 1,
  hold: false,
  ghost: false,
  dropButton: 'nothing',
  topOut: 'overlap',
  sampling: { kind: 'frames', frame: FRAME, das: 16, arr: 6, softDelay: 3, softRepeat: 2 },
  locking: { kind: 'blocked' },
  delays: {
    firstFall: 96 * FRAME,
    entry: durations([10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18]),
    clear: durations([20, 19, 18, 17]),
    settle: 0,
  },
  handling: PLAIN_HANDLING,
  firstLevel: 0,
  speeds: { kind: 'row-times', times: durations(FRAMES_A_ROW) },
  progression: { kind: 'late-first' },
  scoring: { ...rowsOnly([0, 40, 100, 300, 1200]), softDrop: 1, multiplier: 'level-after-plus-one' },
};
