import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import type { Choice } from '../../../shared/stored/settings';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { Chooser, NumberStepper, Toggle } from '../widgets/stepper';
import { cardRulesRoute, playCard, resolveCard } from './card-choice';
import { RulesItem } from './rules-item';
import { ZEN_CARD } from '../../../shared/content/play-cards';
import { topZenSpeed, zenSpeedName } from '../../../shared/content/zen-mode';

/** The rules, goal and start level of one card of the Play screen, and the player's help. */
export function GameOptions({ card }: ScreenProps['game-options']): VNode {
  const services = useServices();
  const { settings, router } = services;
  const { choice } = settings.value;
  const { modeOption, ruleset, mode, table } = resolveCard(settings.value, card);
  const choose = (change: Partial<Choice>): void => settings.change({ choice: { ...choice, ...change } });
  const { id, gentle, hints, zenSpeed } = settings.profile;
  const { levelStep } = ruleset;
  const goals = modeOption.goals(ruleset);
  const start = (): void => {
    router.close();
    playCard(services, card);
  };
  return (
    <Screen title={t(card.name)}>
      <div class="menu">
        {!card.rules && <RulesItem route={cardRulesRoute(settings, card)} />}
        {goals.length > 1 && (
          <Chooser
            label={t('Goal')}
            help={t('Each goal has its own records and medals.')}
            options={goals}
            value={table.goal}
            show={modeOption.goalName}
            onChange={(goal) => choose({ goals: { ...choice.goals, [table.mode]: goal } })}
          />
        )}
        {card === ZEN_CARD ? (
          <NumberStepper
            label={t('Speed')}
            help={t('It never changes as you play. With no falling, a piece waits until you drop it.')}
            value={Math.min(zenSpeed, topZenSpeed(ruleset))}
            min={0}
            max={topZenSpeed(ruleset)}
            show={() => zenSpeedName(mode)}
            onChange={(speed) => settings.changeProfile(id, { zenSpeed: speed })}
          />
        ) : (
          <Toggle
            label={t('Gentle')}
            help={t('Pieces stay slow and lock later, with separate records and no medals.')}
            value={gentle}
            onChange={(on) => settings.changeProfile(id, { gentle: on })}
          />
        )}
        {table.gentle && (
          <Toggle
            label={t('Hints')}
            help={t('Outline a good place for each piece, whenever you play on Gentle.')}
            value={hints}
            onChange={(on) => settings.changeProfile(id, { hints: on })}
          />
        )}
        {modeOption.choosesLevel && !gentle && (
          <NumberStepper
            label={t('Start level')}
            help={t(
              ruleset.rules.grades
                ? 'Higher levels fall faster, but the top grade needs a start from 0.'
                : 'Higher levels fall faster and score more.',
            )}
            value={Math.floor(mode.startLevel / levelStep)}
            min={ruleset.rules.firstLevel / levelStep}
            max={ruleset.lastStartLevel / levelStep}
            show={() => String(mode.startLevel)}
            onChange={(steps) => choose({ levels: { ...choice.levels, [ruleset.key]: steps * levelStep } })}
          />
        )}
        <Item label={t('Start')} command="start" onClick={start} />
      </div>
    </Screen>
  );
}
