// The cards of the Play screen: one for each mode, and Master, which is a mode under fixed rules.
import { type Message, msg } from '../messages/translate';
import { at } from '../util';
import { marathon, SOLO_MODES } from './modes';
import { arcade } from './rulesets/arcade';

export interface PlayCard {
  readonly id: string;
  readonly name: Message;
  readonly blurb: Message;
  /** A mode's id. */
  readonly mode: string;
  /** The id of the only rules that it is played under, whichever are chosen. */
  readonly rules?: string;
}

const master: PlayCard = {
  id: 'master',
  name: msg('Master'),
  blurb: msg('Reach level 999 under Arcade rules, and earn the highest grade that you can.'),
  mode: marathon.id,
  rules: arcade.id,
};

export const PLAY_CARDS: readonly PlayCard[] = [
  ...SOLO_MODES.map(({ id, name, blurb }) => ({ id, name, blurb, mode: id })),
  master,
];

/** The first card stands in for one that this version does not have. */
export const playCardById = (id: string): PlayCard =>
  PLAY_CARDS.find((card) => card.id === id) ?? at(PLAY_CARDS, 0);
