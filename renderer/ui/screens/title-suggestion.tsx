import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { STAGES } from '../../../shared/content/journey';
import { RULESET_OPTIONS } from '../../../shared/content/rulesets';
import { t } from '../../../shared/messages/translate';
import { menuControls } from '../../input/menu-commands';
import { personOf, rankedConfig } from '../../play/game-config';
import { resolveChoice } from '../../play/mode-choice';
import { type Suggestion, suggestionFor } from '../../play/suggestion';
import { tableName } from '../format';
import { playGame } from '../game/show-game';
import { describeTarget } from '../medal-words';
import { type Services, useServices } from '../services';
import { Glyph } from '../widgets/control-glyph';
import { dailyTable } from '../../../shared/stored/daily-results';
import { dailyConfig } from '../../play/daily';
import { useToday } from '../daily/use-today';

interface Offer {
  readonly what: string;
  readonly where: string;
  readonly act: () => void;
}

function offerOf(services: Services, suggestion: Suggestion, today: string): Offer {
  const { router, settings } = services;
  if (suggestion.kind === 'stage') {
    const { stage } = suggestion;
    return {
      what: t(stage.name),
      where: t('Journey · Stage {number}', { number: STAGES.indexOf(stage) + 1 }),
      act: () => router.open({ screen: 'journey', stage }),
    };
  }
  if (suggestion.kind === 'daily')
    return {
      what: t('Today’s Daily'),
      where: tableName({ ...dailyTable(today), day: undefined }, ''),
      act: () => playGame(services, dailyConfig(personOf(settings.profile))),
    };
  const { table, target } = suggestion;
  const choice = {
    ...settings.value.choice,
    mode: table.mode,
    rules: table.rules,
    goals: { [table.mode]: table.goal },
  };
  const { ruleset, mode } = resolveChoice(choice, RULESET_OPTIONS);
  return {
    what: describeTarget(table, target),
    where: tableName(table, ruleset.rules.name),
    // A Gentle game earns no medal.
    act: () => playGame(services, rankedConfig(ruleset.rules, mode, { ...settings.profile, gentle: false })),
  };
}

/** One thing to do next. It has a button of its own, and is not in the menu's order of focus. */
export function TitleSuggestion(): VNode | null {
  const services = useServices();
  const { library, settings, input } = services;
  const { id } = settings.profile;
  const today = useToday();
  const suggestion = useMemo(() => suggestionFor(library.value, id, today), [library.value, id, today]);
  if (!suggestion) return null;
  const { what, where, act } = offerOf(services, suggestion, today);
  const [control] = menuControls(input.device).extra;
  return (
    <button class="suggestion" tabIndex={-1} data-command="extra" onClick={act}>
      <span class="caption">{t('Up next')}</span>
      {control && <Glyph device={input.device} control={control} />}
      <b>{what}</b>
      <span class="quiet">{where}</span>
    </button>
  );
}
