// The cards of the Play screen: one for each mode, Master, which is a mode under fixed rules, Zen and Daily.
import { type Message, msg } from '../messages/translate';
import { at } from '../util';
import { DAILY_NAME } from './daily';
import { DAILY_ID, marathon, type ModeOption, SOLO_MODES, survival } from './modes';
import { zen } from './zen-mode';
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

export const DAILY_CARD: PlayCard = {
  id: DAILY_ID,
  name: DAILY_NAME,
  blurb: msg('One game a day, with the same pieces for everyone. Your best try counts.'),
  mode: DAILY_ID,
};

const cardOf = ({ id, name, blurb }: ModeOption): PlayCard => ({ id, name, blurb, mode: id });

export const ZEN_CARD: PlayCard = cardOf(zen);

export const PLAY_CARDS: readonly PlayCard[] = [
  ...SOLO_MODES.filter((mode) => mode !== survival).map(cardOf),
  // The second row starts here.
  cardOf(survival),
  master,
  ZEN_CARD,
  DAILY_CARD,
];

/** The first card stands in for one that this version does not have. */
export const playCardById = (id: string): PlayCard =>
  PLAY_CARDS.find((card) => card.id === id) ?? at(PLAY_CARDS, 0);
