import type { VNode } from 'preact';
import type { Match } from '../../../shared/engine/state';
import { SECOND } from '../../../shared/time';

/** Whole seconds until the next round; 0 outside an interval. */
export const intervalCount = ({ phase, roundAt, time }: Match): number =>
  phase === 'interval' ? Math.max(1, Math.ceil((roundAt - time) / SECOND)) : 0;

/** What a seat is told between rounds. */
export function RoundBanner({ match, seat }: { readonly match: Match; readonly seat: number }): VNode | null {
  const count = intervalCount(match);
  if (count === 0) return null;
  const { roundWinner } = match;
  return (
    <div class={`banner round ${roundWinner === seat ? 'won' : ''}`} role="status">
      <b>{roundWinner === null ? 'Draw' : roundWinner === seat ? 'Round won' : 'Round lost'}</b>
      Next in {count}
    </div>
  );
}
