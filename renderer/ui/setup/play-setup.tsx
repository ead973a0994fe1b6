// The Play screen: a card for each way to play alone.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rulesName } from '../../../shared/content/display-names';
import { PLAY_CARDS, playCardById } from '../../../shared/content/play-cards';
import { t } from '../../../shared/messages/translate';
import { useServices } from '../services';
import { Prompt } from '../widgets/button-prompt';
import { CardGrid } from '../widgets/picture-card';
import { Screen } from '../widgets/screen';
import { cardRulesRoute, resolveCard } from './card-choice';
import { ModeCard } from './mode-card';
import { Targets } from './targets';

function Fact({ label, children }: { readonly label: string; readonly children: ComponentChildren }): VNode {
  return (
    <span class="fact">
      <span class="label caption">{label}</span>
      <bdi>{children}</bdi>
    </span>
  );
}

export function PlaySetup(): VNode {
  const { settings, router } = useServices();
  const [card, setCard] = useState(() => playCardById(settings.value.choice.mode));
  const [onCard, setOnCard] = useState(true);
  const { modeOption, ruleset, mode, table } = resolveCard(settings.value, card);
  const openOptions = (): void => router.open({ screen: 'game-options', card });
  const openRules = (): void => router.open(cardRulesRoute(settings, card));
  return (
    <Screen
      title={t('Play')}
      subtitle={settings.value.profiles.length > 1 ? settings.profile.name : undefined}
      confirm={t(onCard ? 'Start' : 'Select')}
      prompts={
        <>
          <Prompt command="extra" label={t('Options')} onClick={openOptions} />
          {!card.rules && <Prompt command="help" label={t('Rules')} onClick={openRules} />}
        </>
      }
    >
      <CardGrid columns={4}>
        {PLAY_CARDS.map((each) => (
          <ModeCard key={each.id} card={each} chosen={each === card} onFocus={() => setCard(each)} />
        ))}
      </CardGrid>
      <section class="choice-panel">
        <p class="blurb">{t(card.blurb)}</p>
        <Targets table={table} />
        <div class="facts" onFocusIn={() => setOnCard(false)} onFocusOut={() => setOnCard(true)}>
          <button class="fact-button" onClick={card.rules ? openOptions : openRules}>
            <Fact label={t('Rules')}>{rulesName(ruleset.rules)}</Fact>
          </button>
          <button class="fact-button" onClick={openOptions}>
            <Fact label={t('Goal')}>{modeOption.goalName(table.goal)}</Fact>
            {table.gentle && <Fact label={t('Help')}>{t('Gentle')}</Fact>}
            {modeOption.choosesLevel && !table.gentle && (
              <Fact label={t('Start level')}>{mode.startLevel}</Fact>
            )}
          </button>
        </div>
      </section>
    </Screen>
  );
}
