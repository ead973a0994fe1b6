import type { VNode } from 'preact';
import { secondsToNextRound } from '../../../shared/engine/rounds';
import { t } from '../../../shared/messages/translate';
import { at } from '../../../shared/util';
import type { MatchView } from '../../play/match-view';

/** The message shown to a seat between rounds. */
export function RoundBanner({
  view,
  seat,
}: {
  readonly view: MatchView;
  readonly seat: number;
}): VNode | null {
  const match = view.standings.value;
  const count = secondsToNextRound(match);
  if (count === 0) return null;
  const { roundWinner } = match;
  const won = roundWinner === at(match.seats, seat).team;
  return (
    <div class={`banner round ${won ? 'won' : ''}`} role="status">
      <b>{roundWinner === null ? t('Round drawn') : won ? t('Round won') : t('Round lost')}</b>
      {t('Next round in {seconds}', { seconds: count })}
    </div>
  );
}
