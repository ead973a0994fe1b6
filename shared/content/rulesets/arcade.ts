import { PLAIN_HANDLING } from '../../engine/setup';
import { msg } from '../../messages/translate';
import type { Ruleset } from '../../rules/ruleset';
import type { Grades } from '../../rules/scoring-schema';
import { ARCADE_TETROMINOES } from '../arcade-tetrominoes';
import { rowsOnly } from '../rows-only-scoring';
import { modern } from './modern';

const FRAME = 16_667;
export const ARCADE_LAST_LEVEL = 999;

// prettier-ignore
const GRAVITY = [
  [0, 4], [30, 6], [35, 8], [40, 10], [50, 12], [60, 16], [70, 32], [80, 48], [90, 64], [100, 80],
  [120, 96], [140, 112], [160, 128], [170, 144], [200, 4], [220, 32], [230, 64], [233, 96], [236, 128], [239, 160],
  [243, 192], [247, 224], [251, 256], [300, 512], [330, 768], [360, 1024], [400, 1280], [420, 1024], [450, 768],
  [500, 5120],
] as const;

// prettier-ignore
const GRADES = [
  ['9', 0], ['8', 400], ['7', 800], ['6', 1400], ['5', 2000], ['4', 3500], ['3', 5500], ['2', 8000], ['1', 12_000],
  ['S1', 16_000], ['S2', 22_000], ['S3', 30_000], ['S4', 40_000], ['S5', 52_000], ['S6', 66_000], ['S7', 82_000],
  ['S8', 100_000], ['S9', 120_000],
] as const;

export const ARCADE_GRADES: Grades = {
  steps: GRADES.map(([name, score]) => ({ name, score })),
  top: 'GM',
  checks: [
    { level: 300, score: 12_000, time: 15_300 * FRAME },
    { level: 500, score: 40_000, time: 27_000 * FRAME },
    { level: ARCADE_LAST_LEVEL, score: 126_000, time: 48_600 * FRAME },
  ],
};

const indexesOf = (letters: string): number[] =>
  letters.split('').map((letter) => ARCADE_TETROMINOES.findIndex(({ name }) => name === letter));

export const arcade: Ruleset = {
  ...modern,
  id: 'arcade',
  name: msg('Arcade'),
  buffer: 1,
  shapes: ARCADE_TETROMINOES,
  randomizer: 'history',
  opening: { first: indexesOf('IJLT'), history: indexesOf('ZZZZ') },
  entry: { ...modern.entry, row: 18, falls: false },
  previews: 1,
  hold: false,
  ghostUntil: 100,
  dropButton: 'nothing',
  topOut: 'none',
  sampling: { kind: 'arcade', frame: FRAME, das: 15, chargeWindow: [25, 3] },
  locking: { kind: 'delay', delay: 30 * FRAME, resets: 0 },
  delays: { firstFall: 0, entry: [30 * FRAME], clear: [41 * FRAME], settle: 0 },
  handling: PLAIN_HANDLING,
  firstLevel: 0,
  speeds: { kind: 'rows-a-frame', frame: FRAME, steps: GRAVITY },
  progression: { kind: 'pieces', last: ARCADE_LAST_LEVEL },
  scoring: {
    ...rowsOnly([0, 1, 2, 3, 4]),
    comboMultiplies: true,
    allClearFactor: 4,
    multiplier: 'quarter-level-plus-soft',
  },
  grades: ARCADE_GRADES,
};
