import type { Ruleset } from '../../rules/ruleset';
import { basic } from './basic';
import { modern } from './modern';

/** A built-in ruleset, with what the menus need to offer it. */
export interface Offer {
  readonly rules: Ruleset;
  readonly blurb: string;
  readonly lastStartLevel: number;
  /** Whether its Marathon never ends. */
  readonly endless: boolean;
}

const offer = (rules: Ruleset, blurb: string, more: Partial<Offer> = {}): Offer => ({
  rules,
  blurb,
  lastStartLevel: 15,
  endless: false,
  ...more,
});

export const OFFERS: readonly Offer[] = [
  offer(modern, 'What today’s players expect: hold, ghost, five previews and spins.'),
  offer(basic, 'The bare minimum: one way to turn, no previews, and a goal to count down.', {
    endless: true,
  }),
];

export const RULESET_IDS: readonly string[] = OFFERS.map(({ rules }) => rules.id);

export const findOffer = (id: string): Offer | undefined => OFFERS.find(({ rules }) => rules.id === id);
