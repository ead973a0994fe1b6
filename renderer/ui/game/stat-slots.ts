// Which figures stand beside a well, by its rules and mode. `stats.tsx` says what each name shows.
import { linesToClear } from '../../../shared/engine/goals';
import type { Setup } from '../../../shared/engine/setup';

export interface StatSlot {
  readonly name: string;
  readonly label: string;
  /** What it counts towards: a number, or the name of another figure. */
  readonly of?: number | string | null;
  /** The name of a figure to show in small print under it. */
  readonly note?: string;
  /** Whether it is the largest. */
  readonly main?: boolean;
  /** Scripts read the score, lines, level, time and pieces, so those are in the page even where they are not shown. */
  readonly hidden?: boolean;
}

const slots = (...wanted: readonly (StatSlot | false)[]): StatSlot[] =>
  wanted.filter((slot) => slot !== false);

/** Each side from the top down. */
export function statSlots({ rules, mode, seats }: Setup): Record<'left' | 'right', StatSlot[]> {
  const { goal } = mode;
  const solo = seats.length === 1;
  const survival = goal.kind === 'survival';
  const stages = goal.kind === 'stages';
  const progression = mode.levels === 'rules' ? rules.progression.kind : null;
  return {
    left: slots(
      rules.grades !== null && { name: 'grade', label: 'Grade', note: 'nextGrade', main: !survival },
      rules.attack.kind === 'multiplied' && { name: 'streak', label: 'Streak', note: 'surge' },
      stages && { name: 'stage', label: 'Stage' },
      progression === 'goal' && { name: 'goal', label: 'Goal' },
      {
        name: 'level',
        label: 'Level',
        of: progression === 'pieces' ? 'sectionEnd' : null,
        hidden: stages || (!solo && rules.versusSpeed !== null),
      },
      { name: 'lines', label: 'Lines', of: linesToClear(goal), hidden: survival },
      {
        name: 'time',
        label: goal.kind === 'time' ? 'Time left' : survival ? 'Survived' : 'Time',
        main: survival,
        hidden: !solo,
      },
    ),
    right: slots(
      goal.kind === 'dig' && { name: 'dig', label: 'To dig' },
      survival && { name: 'nextRow', label: 'Next row' },
      stages && { name: 'piecesLeft', label: 'Pieces left' },
      { name: 'pieces', label: 'Pieces', hidden: stages },
      { name: 'score', label: 'Score', hidden: !solo && rules.grades === null },
      !solo && { name: 'sent', label: 'Sent' },
    ),
  };
}
