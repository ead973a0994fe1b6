import { blast } from '../../../shared/content/rulesets/blast';
import { cascade } from '../../../shared/content/rulesets/cascade';
import { modern } from '../../../shared/content/rulesets/modern';
import { type Message, msg } from '../../../shared/messages/translate';
import type { Ruleset } from '../../../shared/rules/ruleset';
import type { Action } from '../../../shared/stored/bindings';
import type { Demo } from '../../play/demo-loop';
import { BLAST_DEMO, CHAIN_DEMO } from '../setup/demos';

export interface HelpPage {
  readonly title: Message;
  readonly text: Message;
  readonly actions: readonly Action[];
  readonly rules: Ruleset;
  readonly demo: Demo;
}

const height = 9;

// prettier-ignore
export const HELP_PAGES: readonly HelpPage[] = [
  {
    title: msg('Fill a row'),
    text: msg('A full row clears. The outline shows where a piece will land. If the stack reaches the top, the game is over.'),
    actions: ['left', 'right', 'soft', 'hard'],
    rules: modern,
    demo: { height, board: ['J..LLLSSZZ', 'J..LIIIITT'], queue: 'OTI', script: '. left left left . hard . .' },
  },
  {
    title: msg('Turn, and clear four'),
    text: msg('More rows at once score more. Four is a quad: leave one column open, and wait for the long piece.'),
    actions: ['ccw', 'cw', 'half'],
    rules: modern,
    demo: {
      height,
      board: ['IIIIOOJJJ.', 'LLLTOOSSJ.', 'LZZTTSSOO.', 'JJZZTLLOO.'],
      queue: 'ITS',
      script: '. cw right right right right . hard . .',
    },
  },
  {
    title: msg('Save a piece for later'),
    text: msg('Set a piece aside, and swap it back when it fits. You can hold once for each piece.'),
    actions: ['hold'],
    rules: modern,
    demo: { height, board: ['LLL....JJJ', 'LOOZZ.TTTJ'], queue: 'SITO', script: '. hold . hard . hold . . .' },
  },
  {
    title: msg('Spins'),
    text: msg('A piece can still move for a moment after it lands. Turn the T into a slot under an overhang for a T-spin, which is worth far more.'),
    actions: ['soft', 'cw'],
    rules: modern,
    demo: {
      height,
      board: ['J.........', 'JJJ.....OO', 'LL...SSZOO', 'LLL.SSZZZJ'],
      queue: 'TIO',
      script: '. cw left soft+ cw . hard .',
    },
  },
  {
    title: msg('Chains'),
    text: msg('Under Sticky, Cascade and Pento rules, joined cells fall after a clear, and may fill more rows. Each step scores more. Numbers on the wall show the chain before you drop.'),
    actions: [],
    rules: cascade,
    demo: CHAIN_DEMO,
  },
  {
    title: msg('Bombs'),
    text: msg('Under Blast rules, a full row stays until a bomb in one goes off. More full rows make a bigger blast, and a blast sets off other bombs. Four bombs in a square fuse into a big one.'),
    actions: [],
    rules: blast,
    demo: BLAST_DEMO,
  },
];
