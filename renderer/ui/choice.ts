// What the setup screen has chosen, made whole: anything stored that no longer exists gives way to a default.
import { resolveMode, SOLO_MODES, type ModeOffer } from '../../shared/content/modes';
import { OFFERS, type Offer } from '../../shared/content/rulesets';
import type { Mode } from '../../shared/engine/setup';
import { goalOf } from '../../shared/stored/scores';
import type { Choice } from '../../shared/stored/settings';
import type { Table } from '../../shared/stored/tables';
import { at } from '../../shared/util';

export interface Chosen {
  readonly modeOffer: ModeOffer;
  readonly offer: Offer;
  readonly mode: Mode;
  readonly table: Table;
}

export function resolveChoice(choice: Choice, offers: readonly Offer[] = OFFERS): Chosen {
  const modeOffer = SOLO_MODES.find(({ id }) => id === choice.mode) ?? at(SOLO_MODES, 0);
  const offer = offers.find(({ rules }) => rules.id === choice.rules) ?? at(offers, 0);
  const mode = resolveMode(modeOffer, offer, choice.goals[modeOffer.id], choice.levels[offer.rules.id]);
  return { modeOffer, offer, mode, table: { mode: mode.id, goal: goalOf(mode), rules: offer.rules.id } };
}
