// What the setup screen shows of each mode and ruleset.
import type { Ruleset } from '../../../shared/rules/ruleset';
import type { Demo } from '../../play/demo-loop';

// prettier-ignore
export const MODE_PICTURES: Readonly<Record<string, readonly string[]>> = {
  marathon: [
    '......ZZ',
    '......ZZ',
    '....LLZZ',
    '....LLZZ',
    '..OOLLZZ',
    '..OOLLZZ',
    'SSOOLLZZ',
  ],
  sprint: [
    '.JO#O#O.',
    '.J#O#O#.',
    '.JO#O#O.',
    '.J#O#O#.',
    '.J......',
    '.J......',
    '.J......',
  ],
  ultra: [
    '.TTTTTT.',
    '.IOOOOI.',
    '..IOOI..',
    '...OO...',
    '..I..I..',
    '.I.OO.I.',
    '.TTTTTT.',
  ],
  dig: [
    '....LL..',
    '.....L..',
    '.....L..',
    '#####.##',
    '##.#####',
    '######.#',
    '#.######',
  ],
};

const TO_RIGHT_WALL = 'cw right right right right';

// prettier-ignore
export const CHAIN_DEMO: Demo = {
  height: 10,
  board: [
    '..L.......',
    '..LOO.....',
    '..LOOT....',
    'JJJSSZZTT.',
    'JL...SSZTL',
    'LLTTT.OOLL',
  ],
  queue: 'ISL',
  script: `${TO_RIGHT_WALL} . . hard . . . .`,
};

// prettier-ignore
const DEMOS: Readonly<Record<string, Demo>> = {
  modern: {
    height: 9,
    board: [
      'J.........',
      'JJJ.....OO',
      'LL...SSZOO',
      'LLL.SSZZZJ',
    ],
    queue: 'STIO',
    script: 'hold cw left soft+ cw . hard .',
  },
  sticky: {
    height: 9,
    board: [
      'L....OO...',
      'LS...OO...',
      'LSSJJJTTT.',
      'ZZSLJ..TJJ',
    ],
    queue: 'ITL',
    script: `${TO_RIGHT_WALL} . . hard . . .`,
  },
  cascade: CHAIN_DEMO,
  pento: {
    height: 11,
    board: [
      'PPLL...NNyyy',
      'PPPLL.NNNyWW',
    ],
    queue: 'XFUzW',
    script: '. hard . left left left hard right right right cw hard .',
  },
  classic: {
    height: 10,
    board: [
      'IIIIOOJJJ.',
      'LLLTOOSSJ.',
      'LZZTTSSOO.',
      'JJZZTLLOO.',
    ],
    queue: 'ITS',
    script: `${TO_RIGHT_WALL} soft+ . .`,
  },
  basic: { height: 9, board: [], queue: 'LTS', script: 'cw cw cw cw left left soft+ right right cw soft+' },
  scatter: { height: 11, board: [], queue: 'TZOLSIJ', script: '. hard . hard . hard . hard . hard .' },
};

/** For rules that have no demo of their own, in the whole of their well. */
const ANY_DEMO: Demo = {
  board: [],
  queue: '',
  script: 'left left left hard cw right right hard hard .',
};

export const demoOf = ({ id }: Ruleset): Demo => DEMOS[id] ?? ANY_DEMO;
