// What a card of the Play screen would start, and starting it.
import { dailyGame } from '../../../shared/content/daily';
import { rulesetsFor } from '../../../shared/content/modes';
import { DAILY_CARD, type PlayCard, ZEN_CARD } from '../../../shared/content/play-cards';
import { findRuleset, RULESET_OPTIONS } from '../../../shared/content/rulesets';
import { zen, zenMode } from '../../../shared/content/zen-mode';
import { t } from '../../../shared/messages/translate';
import { dailyTable, dailyResults } from '../../../shared/stored/daily-results';
import { tableOf, bestsIn } from '../../../shared/stored/score-tables';
import { profileOf, type Settings } from '../../../shared/stored/settings';
import { zenLines } from '../../../shared/stored/zen-wells';
import { at } from '../../../shared/util';
import { dailyConfig, today } from '../../play/daily';
import { personOf, rankedConfig } from '../../play/game-config';
import { resolveChoice, type ResolvedChoice, rulesetByKey, rulesetOptions } from '../../play/mode-choice';
import { zenConfig } from '../../play/zen';
import type { SettingsStore } from '../../state/settings';
import type { Stores } from '../../state/stores';
import { formatResult } from '../format';
import { playGame } from '../game/show-game';
import type { Route } from '../routes';
import type { Services } from '../services';

function resolveDaily(day: string): ResolvedChoice {
  const { modeOption, rules, mode } = dailyGame(day);
  const ruleset = findRuleset(rules.id) ?? at(RULESET_OPTIONS, 0);
  return { modeOption, ruleset, mode, table: dailyTable(day) };
}

function resolveZen(settings: Settings): ResolvedChoice {
  const ruleset = rulesetByKey(settings, settings.choice.rules);
  const mode = zenMode(ruleset, profileOf(settings).zenSpeed);
  return { modeOption: zen, ruleset, mode, table: tableOf(mode, ruleset.rules, false) };
}

export function resolveCard(settings: Settings, card: PlayCard, day = today()): ResolvedChoice {
  if (card === DAILY_CARD) return resolveDaily(day);
  if (card === ZEN_CARD) return resolveZen(settings);
  const choice = { ...settings.choice, mode: card.id };
  return resolveChoice(choice, rulesetOptions(settings), profileOf(settings).gentle);
}

/** What the player has to show on a card: their best, or Zen's lifetime lines. */
export function cardRecord({ settings, library }: Stores, card: PlayCard, day = today()): string | undefined {
  const { id } = settings.profile;
  if (card === ZEN_CARD) {
    const count = zenLines(library.value.zen, id);
    return count > 0 ? t('{count, plural, one {# line} other {# lines}}', { count }) : undefined;
  }
  const { games } = library.value;
  const best =
    card === DAILY_CARD
      ? dailyResults(games, id).get(day)?.best
      : bestsIn(games, resolveCard(settings.value, card).table, id).own;
  return best && formatResult(best);
}

export function playCard(services: Services, card: PlayCard): void {
  const { settings, library } = services;
  const { ruleset, mode } = resolveCard(settings.value, card);
  settings.change({ choice: { ...settings.value.choice, mode: card.id } });
  if (card === ZEN_CARD) library.whenLoaded(() => playGame(services, zenConfig(services, ruleset)));
  else if (card === DAILY_CARD) playGame(services, dailyConfig(personOf(settings.profile)));
  else playGame(services, rankedConfig(ruleset.rules, mode, settings.profile));
}

/** Daily has nothing to choose, and has its calendar there. */
export const cardOptionsRoute = (card: PlayCard): Route =>
  card === DAILY_CARD ? { screen: 'calendar' } : { screen: 'game-options', card };

export const cardOptionsLabel = (card: PlayCard): string =>
  card === DAILY_CARD ? t('Calendar') : t('Options');

export const cardRulesRoute = (settings: SettingsStore, card: PlayCard): Route<'rules'> => ({
  screen: 'rules',
  offered: (all) => rulesetsFor(resolveCard(all, card).modeOption, rulesetOptions(all)),
  chosen: (all) => resolveCard(all, card).ruleset.key,
  choose: (rules) => settings.change({ choice: { ...settings.value.choice, rules } }),
});
