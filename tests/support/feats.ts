// Positions in which one drop is a feat.
import { showcaseMode } from '../../shared/content/modes';
import { blast } from '../../shared/content/rulesets/blast';
import { cascade } from '../../shared/content/rulesets/cascade';
import { modern } from '../../shared/content/rulesets/modern';
import type { Button } from '../../shared/engine/inputs';
import { createMatch } from '../../shared/engine/match';
import { seatSetup } from '../../shared/engine/setup';
import { parseStart, type StartText } from '../../shared/engine/start-text';
import type { Ruleset } from '../../shared/rules/ruleset';

interface Feat extends StartText {
  rules: Ruleset;
  buttons: Button[];
}

const OPEN = ['ZZSSO.OLLL', 'JZZSS.OOTL', 'JJJTT.TSSI', 'IIIIT.SSZZ'];
const RUBBLE = ['LLLJJJ.OOT', 'LSS.JZZOOT', 'SSIIII.ZZT'];
const rubble = (rows: number) => Array.from({ length: rows }, (_, y) => RUBBLE[y % RUBBLE.length]);
const upright = (board: string[]): Feat => ({ rules: modern, board, queue: 'ITSZ', buttons: ['cw', 'hard'] });

export const FEATS = {
  single: upright([...OPEN.slice(3), ...rubble(3)]),
  double: upright([...OPEN.slice(2), ...rubble(3)]),
  quad: upright([...OPEN, ...rubble(3)]),
  highQuad: upright([...OPEN, ...rubble(12)]),
  buriedQuad: upright([...Array(10).fill('.LLJJ.OOT.'), ...OPEN]),
  allClear: upright(OPEN),
  spin: {
    rules: modern,
    board: ['LLLL......', 'JJJ...OOSS', 'ZZZZ.IIIIT', ...rubble(2)],
    queue: 'SZ',
    piece: {
      shape: 'T',
      turn: 1,
      cells: [
        [4, 2],
        [4, 3],
        [4, 4],
        [5, 3],
      ],
    },
    buttons: ['cw', 'hard'],
  },
  chain: {
    rules: cascade,
    board: ['T.........', 'JJJ....LLL', '.SSSZZZOOO', 'LLLL.JJJJJ'],
    queue: 'ITS',
    buttons: ['hard'],
  },
  blast: {
    rules: blast,
    board: ['@@JJ..JJJJ', '@@JJ..JJJ.', ...rubble(6)],
    queue: 'OT',
    bombs: '00',
    buttons: ['hard'],
  },
} satisfies Record<string, Feat>;

export const matchBefore = ({ rules, ...start }: Feat) =>
  createMatch({
    rules,
    mode: showcaseMode(rules),
    seed: 1,
    seats: [seatSetup({ start: parseStart(rules, start) })],
  });
