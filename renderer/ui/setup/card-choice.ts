// What a card of the Play screen would start, and starting it.
import { rulesetsFor } from '../../../shared/content/modes';
import type { PlayCard } from '../../../shared/content/play-cards';
import { profileOf, type Settings } from '../../../shared/stored/settings';
import { rankedConfig } from '../../play/game-config';
import { resolveChoice, type ResolvedChoice, rulesetOptions } from '../../play/mode-choice';
import type { SettingsStore } from '../../state/settings';
import { playGame } from '../game/show-game';
import type { Route } from '../routes';
import type { Services } from '../services';

export const resolveCard = (settings: Settings, { id }: PlayCard): ResolvedChoice =>
  resolveChoice({ ...settings.choice, mode: id }, rulesetOptions(settings), profileOf(settings).gentle);

export function playCard(services: Services, card: PlayCard): void {
  const { settings } = services;
  const { ruleset, mode } = resolveCard(settings.value, card);
  settings.change({ choice: { ...settings.value.choice, mode: card.id } });
  playGame(services, rankedConfig(ruleset.rules, mode, settings.profile));
}

export const cardRulesRoute = (settings: SettingsStore, card: PlayCard): Route<'rules'> => ({
  screen: 'rules',
  offered: (all) => rulesetsFor(resolveCard(all, card).modeOption, rulesetOptions(all)),
  chosen: (all) => resolveCard(all, card).ruleset.key,
  choose: (rules) => settings.change({ choice: { ...settings.value.choice, rules } }),
});
