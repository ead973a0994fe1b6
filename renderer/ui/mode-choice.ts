// What the setup screen has chosen, made whole: anything stored that no longer exists gives way to a default.
import { resolveMode, SOLO_MODES, type ModeOffer } from '../../shared/content/modes';
import { OFFERS, type Offer } from '../../shared/content/rulesets';
import type { Mode } from '../../shared/engine/setup';
import { customOffer } from '../../shared/stored/custom-rules';
import type { Game } from '../../shared/stored/scores';
import type { Choice, Settings } from '../../shared/stored/settings';
import { tableOf, type Table } from '../../shared/stored/score-tables';
import { at } from '../../shared/util';

export interface Chosen {
  readonly modeOffer: ModeOffer;
  readonly offer: Offer;
  readonly mode: Mode;
  readonly table: Table;
}

export const offersOf = ({ customs }: Settings): Offer[] => [...OFFERS, ...customs.map(customOffer)];

/** The rules stored under a key, or the default if they are gone. */
export const offerOf = (settings: Settings, key: string): Offer =>
  offersOf(settings).find((offer) => offer.key === key) ?? at(OFFERS, 0);

export function resolveChoice(choice: Choice, offers: readonly Offer[]): Chosen {
  const modeOffer = SOLO_MODES.find(({ id }) => id === choice.mode) ?? at(SOLO_MODES, 0);
  const offer = offers.find(({ key }) => key === choice.rules) ?? at(offers, 0);
  const mode = resolveMode(modeOffer, offer, choice.goals[modeOffer.id], choice.levels[offer.key]);
  return { modeOffer, offer, mode, table: tableOf(mode, offer.rules) };
}

/** One offer for each set of rules that has tables, by its id: custom rules since changed or deleted keep theirs. */
export function offersWithScores(settings: Settings, games: readonly Game[]): Offer[] {
  const current = offersOf(settings);
  const byId = new Map(current.map((offer) => [offer.rules.id, { ...offer, key: offer.rules.id }]));
  for (const { rules: id, rulesName } of games.toReversed()) {
    if (byId.has(id)) continue;
    const like = at(current, 0);
    const earlier = [...byId.values()].filter(({ rules }) =>
      rules.name.startsWith(`${rulesName} (old`),
    ).length;
    const name = `${rulesName} (old${earlier > 0 ? ` ${earlier + 1}` : ''})`;
    byId.set(id, { ...like, key: id, rules: { ...like.rules, id, name } });
  }
  return [...byId.values()];
}
