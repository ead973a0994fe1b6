// Early in a game, call-outs that explain a rule at the moment when it may look like a fault.
import type { EventBody } from '../../shared/engine/events';
import { BUTTON } from '../../shared/engine/inputs';
import type { Match, Seat } from '../../shared/engine/state';
import { t } from '../../shared/messages/translate';
import type { Board } from '../../shared/rules/board';
import { fullRows } from '../../shared/rules/clears';
import type { Callout } from './callouts';

/** The tip on dropping stops after this many pieces, and the one on full rows after this many lines. */
const LEARNT_AFTER = 10;

/** For one seat's events. `before` is its board before them. */
export function tipsFor(
  { setup: { rules } }: Match,
  { board, tally }: Seat,
  before: Board,
  events: readonly EventBody[],
): Callout[] {
  const lines = events.flatMap((event): string[] => {
    if (event.kind === 'press' && event.buttons & BUTTON.hard)
      return rules.dropButton === 'nothing' && tally.pieces < LEARNT_AFTER
        ? [t('No hard drop in these rules. Hold soft drop.')]
        : [];
    if (event.kind === 'lock' && event.chain.length === 0 && rules.bombs && tally.lines < LEARNT_AFTER)
      return fullRows(board).length > fullRows(before).length ? [t('That row needs a bomb to clear.')] : [];
    return [];
  });
  return [...new Set(lines)].map((text) => ({ text, kind: 'tip' }));
}
