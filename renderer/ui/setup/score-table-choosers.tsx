import type { VNode } from 'preact';
import { SOLO_MODES } from '../../../shared/content/modes';
import type { Offer } from '../../../shared/content/rulesets';
import type { Choice } from '../../../shared/stored/settings';
import { resolveChoice } from '../mode-choice';
import { Chooser } from '../widgets/stepper';
import { RulesChooser } from './rules-chooser';

interface Props {
  readonly choice: Choice;
  readonly offers: readonly Offer[];
  /** Whether each has its sentence under it. */
  readonly explained?: boolean;
  readonly onChange: (choice: Choice) => void;
}

/** Mode, rules and goal, which together name a score table. */
export function TableChoosers({ choice, offers, explained = false, onChange }: Props): VNode {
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
      <RulesChooser
        offers={offers}
        value={offer}
        explained={explained}
        onChange={(rules) => onChange({ ...choice, rules })}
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
