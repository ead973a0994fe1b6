import type { VNode } from 'preact';
import { OFFERS } from '../../../shared/content/rulesets';
import type { Choice } from '../../../shared/stored/settings';
import { changeSettings, useApp } from '../app';
import { resolveChoice } from '../choice';
import { startSolo } from '../game/solo';
import { Item } from '../widgets/item';
import { Screen } from '../widgets/screen';
import { Chooser, NumberStepper } from '../widgets/stepper';

export function Setup(): VNode {
  const app = useApp();
  const { choice } = app.settings;
  const chosen = resolveChoice(choice);
  const { modeOffer, offer, mode, table } = chosen;
  const choose = (change: Partial<Choice>): void => changeSettings(app, { choice: { ...choice, ...change } });
  return (
    <Screen name="setup" title="Play">
      <div class="menu">
        <Item
          label="Start"
          note={mode.name}
          command="start"
          onClick={() => startSolo(app, offer.rules, mode, null)}
        />
        <Chooser
          label="Rules"
          help={offer.blurb}
          options={OFFERS}
          value={offer}
          show={({ rules }) => rules.name}
          onChange={({ rules }) => choose({ rules: rules.id })}
        />
        <Chooser
          label="Goal"
          help={modeOffer.blurb}
          options={modeOffer.goals(offer)}
          value={table.goal}
          show={modeOffer.goalName}
          onChange={(goal) => choose({ goals: { ...choice.goals, [mode.id]: goal } })}
        />
        <NumberStepper
          label="Start level"
          help="Higher levels fall faster and score more."
          value={mode.startLevel}
          min={offer.rules.firstLevel}
          max={offer.lastStartLevel}
          onChange={(level) => choose({ levels: { ...choice.levels, [offer.rules.id]: level } })}
        />
      </div>
    </Screen>
  );
}
