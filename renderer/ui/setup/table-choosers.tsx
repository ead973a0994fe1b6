import type { VNode } from 'preact';
import { SOLO_MODES } from '../../../shared/content/modes';
import type { Offer } from '../../../shared/content/rulesets';
import type { Choice } from '../../../shared/stored/settings';
import { useApp } from '../app';
import { offersOf, resolveChoice } from '../choice';
import { Chooser } from '../widgets/stepper';

interface Props {
  readonly choice: Choice;
  readonly offers: readonly Offer[];
  /** Whether each has its sentence under it. */
  readonly explained?: boolean;
  readonly onChange: (choice: Choice) => void;
}

/** Mode, rules and goal, which together name a score table. */
export function TableChoosers({ choice, offers, explained, onChange }: Props): VNode {
  const { modeOffer, offer, table } = resolveChoice(choice, offers);
  const help = (text: string): string | undefined => (explained ? text : undefined);
  return (
    <>
      <Chooser
        label="Mode"
        help={help(modeOffer.blurb)}
        options={SOLO_MODES}
        value={modeOffer}
        show={({ name }) => name}
        onChange={({ id }) => onChange({ ...choice, mode: id })}
      />
      <Chooser
        label="Rules"
        help={help(offer.blurb)}
        options={offers}
        value={offer}
        show={({ rules }) => rules.name}
        onChange={({ key }) => onChange({ ...choice, rules: key })}
      />
      <Chooser
        label="Goal"
        help={help('What ends the game. Each goal has its own records.')}
        options={modeOffer.goals(offer)}
        value={table.goal}
        show={modeOffer.goalName}
        onChange={(goal) => onChange({ ...choice, goals: { ...choice.goals, [table.mode]: goal } })}
      />
    </>
  );
}

/** Rules alone, for games that have no table. `onChange` gets their key. */
export function RulesChooser({
  value,
  onChange,
}: {
  readonly value: Offer;
  readonly onChange: (key: string) => void;
}): VNode {
  const offers = offersOf(useApp().settings);
  return (
    <Chooser
      label="Rules"
      help={value.blurb}
      options={offers}
      value={offers.find(({ key }) => key === value.key) ?? value}
      show={({ rules }) => rules.name}
      onChange={({ key }) => onChange(key)}
    />
  );
}
