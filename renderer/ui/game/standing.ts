// How a game that has ended stands against its player's best, the house record and the medals.
import { compareResults } from '../../../shared/engine/goals';
import { msg, t } from '../../../shared/messages/translate';
import { type Medal, medalOf, medalRank } from '../../../shared/stored/medals';
import type { Replay } from '../../../shared/stored/replay';
import { bestsIn, isOwnBest, isRanked, rankedValue, rankingOf } from '../../../shared/stored/score-tables';
import { hasResult } from '../../../shared/stored/score-updates';
import type { SoloResult } from '../../../shared/stored/scores';
import { medalName } from '../medal-words';

export interface Standing {
  /** What there is to celebrate: a medal that is new to the player, or else a record. */
  readonly feat: string | null;
  /** How it compares with the player's best before it. */
  readonly text: string;
  /** Whether it is its player's best. */
  readonly best: boolean;
  readonly medal: Medal | null;
}

export const NOT_RECORDED = msg('No piece was placed, so there is nothing to save');

/** For each unit: the sentence for a better result, and for a worse one. */
const COMPARISONS = {
  points: [msg('{gap, number} better than your last best'), msg('{gap, number} short of your best')],
  race: [
    msg('{gap, number, ::.000} s faster than your last best'),
    msg('{gap, number, ::.000} s slower than your best'),
  ],
  endurance: [
    msg('{gap, number, ::.000} s longer than your last best'),
    msg('{gap, number, ::.000} s short of your best'),
  ],
  grades: [
    msg('{gap, plural, one {# grade} other {# grades}} above your last best'),
    msg('{gap, plural, one {# grade} other {# grades}} short of your best'),
  ],
  levels: [
    msg('{gap, plural, one {# level} other {# levels}} further than your last best'),
    msg('{gap, plural, one {# level} other {# levels}} short of your best'),
  ],
} as const;

/** What parts two results. Equal grades are parted by level, and then by time. */
function margin(game: SoloResult, other: SoloResult): [unit: keyof typeof COMPARISONS, gap: number] {
  const by = rankingOf(game);
  const gap = Math.abs(rankedValue(game) - rankedValue(other));
  const seconds = Math.abs(game.time - other.time) / 1000;
  if (by === 'time') return ['race', seconds];
  if (by === 'endurance') return ['endurance', seconds];
  if (by !== 'grade') return ['points', gap];
  if (gap > 0) return ['grades', gap];
  return game.level === other.level ? ['race', seconds] : ['levels', Math.abs(game.level - other.level)];
}

function comparison(game: SoloResult, earlier: SoloResult | undefined): string {
  if (!earlier) return t('Your first result. Now beat it!');
  const order = compareResults(rankingOf(game), game, earlier);
  if (order === 0) return t('That ties your best');
  const [unit, gap] = margin(game, earlier);
  return t(COMPARISONS[unit][order < 0 ? 0 : 1], { gap });
}

const unranked = (text: string): Standing => ({ feat: null, text, best: false, medal: null });

export function standingOf(replay: Replay, games: readonly SoloResult[]): Standing {
  const game = games.findLast(({ id }) => id === replay.id);
  if (!hasResult(replay)) return unranked(t(NOT_RECORDED));
  if (!replay.ranked) return unranked(t('Played on from a replay, so just for fun'));
  if (!game) return unranked(t('Removed from Records'));
  if (!isRanked(game)) return unranked(t('Reach the finish to set a time'));
  const { own, house } = bestsIn(
    games.filter((other) => other !== game),
    game,
    game.profile,
  );
  const medal = medalOf(game);
  const best = isOwnBest(games, game);
  const takesHouse = house && compareResults(rankingOf(game), game, house) < 0;
  const record = takesHouse ? t('New house record') : best && own ? t('New record') : null;
  const isNew = medal && medalRank(medal) > medalRank(own ? medalOf(own) : null);
  return { feat: isNew ? medalName(medal) : record, text: comparison(game, own), best, medal };
}
