// What the editor says about the score tables of the rules being edited.
import type { DraftEffects } from '../../play/custom-rules-draft';
import { plural } from '../format';

const listed = (names: readonly string[]): string => names.join(' and ');

/** Shown beside the options for as long as it is true. */
export function tableNote({ sharedWith, takenOver }: DraftEffects): string {
  if (sharedWith.length > 0)
    return `The same options as ${listed(sharedWith)}, so they share their score tables.`;
  return takenOver > 0
    ? `These options have ${plural(takenOver, 'score')} already, which will take this name.`
    : '';
}

/** Shown before saving. */
export function scoresWarning({ leftBehind, leftUnder }: DraftEffects): string {
  if (leftBehind === 0) return '';
  return `New options start new score tables. The ${plural(leftBehind, 'score')} so far will stay in Records, under “${leftUnder}”.`;
}
