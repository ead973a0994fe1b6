import type { VNode } from 'preact';
import type { Match } from '../../../shared/engine/state';
import { SECOND } from '../../../shared/time';
import { at } from '../../../shared/util';

/** Whole seconds until the next round; 0 outside an interval. */
export const intervalCount = ({ phase, roundAt, time }: Match): number =>
  phase === 'interval' ? Math.max(1, Math.ceil((roundAt - time) / SECOND)) : 0;

/** What a seat is told between rounds. */
export function RoundBanner({ match, seat }: { readonly match: Match; readonly seat: number }): VNode | null {
  const count = intervalCount(match);
  if (count === 0) return null;
  const { roundWinner } = match;
  const won = roundWinner === at(match.seats, seat).team;
  return (
    <div class={`banner round ${won ? 'won' : ''}`} role="status">
      <b>{roundWinner === null ? 'Draw' : won ? 'Round won' : 'Round lost'}</b>
      Next in {count}
    </div>
  );
}
