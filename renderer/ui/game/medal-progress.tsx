import type { VNode } from 'preact';
import { progressOf } from '../../../shared/engine/goals';
import type { Match } from '../../../shared/engine/state';
import { t } from '../../../shared/messages/translate';
import { bestMedal, nextTarget, shareOf } from '../../../shared/stored/medals';
import { bestsIn } from '../../../shared/stored/score-tables';
import type { SoloResult } from '../../../shared/stored/scores';
import { describeTarget } from '../medal-words';
import { useServices } from '../services';
import { MedalIcon } from '../widgets/medal-icon';

/** A bar towards the next medal that the player lacks, filled by this game and marked at their best. */
export function MedalProgress({
  game,
  match,
}: {
  readonly game: SoloResult;
  readonly match: Match;
}): VNode | null {
  const { games } = useServices().library.value;
  const held = bestMedal(games, game, game.profile);
  const target = nextTarget(game, held);
  if (!target) return held && <p class="medal-progress">{t('You have won every medal here')}</p>;
  const { own } = bestsIn(games, game, game.profile);
  // A player with no time in a race has only to finish it. Once they have one, a race that they lost fills nothing.
  const share = own ? shareOf(game, target.threshold) : progressOf(match) / game.goal;
  const text = describeTarget(game, target);
  return (
    <div class="medal-progress" data-medal={target.medal}>
      <div
        class="bar"
        role="progressbar"
        aria-label={text}
        aria-valuenow={Math.floor(100 * share)}
        style={{ '--share': share, '--best': own ? shareOf(own, target.threshold) : share }}
      />
      <MedalIcon medal={target.medal} />
      <p>{text}</p>
    </div>
  );
}
