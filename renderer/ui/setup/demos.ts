// The few seconds of play that show each ruleset.
import { findShape } from '../../../shared/rules/board-text';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { MS } from '../../../shared/time';
import { range } from '../../../shared/util';
import type { Demo } from '../../play/demo-loop';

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

/** The first piece fills a row, which waits. The second fills one with a bomb in it, which sets off the rest. */
// prettier-ignore
const BLAST_DEMO: Demo = {
  height: 10,
  board: [
    '*T......@@',
    'TTT....*@@',
    'JJJ...SSZZ',
    'OOJ...SZZL',
  ],
  queue: 'LOT',
  bombs: '000',
  script: '. hard . . left . . hard . . .',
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
  blast: BLAST_DEMO,
  league: {
    height: 9,
    board: [
      'J.........',
      'JJJ.....OO',
      'LLLT..ZZOO',
      'LTT..JJZZL',
    ],
    queue: 'STI',
    script: 'cw left soft+ cw . . . .',
  },
  // At instant gravity the first piece slides into its gap, and the second is turned as it enters.
  arcade: {
    height: 10,
    level: 500,
    beat: 125 * MS,
    board: [
      'JJ..TTTSS.',
      'JL..ZTSSL.',
      'JLLZZOOLL.',
      'IIIIZOOJJ.',
    ],
    queue: 'OIT',
    script: '. left left . . . . . . cw+ . right+ . . . . . . . . . . . . . .',
  },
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

/** For any rules with bombs: the long piece goes to the left wall, and fills a row over one that waits. */
function anyBombDemo({ width, shapes }: Ruleset): Demo {
  const gap = findShape(shapes, 'I')?.turns[0]?.length;
  if (gap === undefined) return ANY_DEMO;
  const row = (cell: (x: number) => string): string =>
    range(0, width - 1)
      .map(cell)
      .join('');
  return {
    board: [row((x) => (x < gap ? '.' : x % 3 === 0 ? '*' : '#')), row(() => '#')],
    queue: 'I',
    script: 'left+ . . hard . . .',
  };
}

export const demoOf = (rules: Ruleset): Demo =>
  DEMOS[rules.id] ?? (rules.bombs ? anyBombDemo(rules) : ANY_DEMO);
