// How a game that has ended stands against its player's best and the house record, in plain words.
import { compareResults } from '../../../shared/engine/goals';
import type { Replay } from '../../../shared/stored/replay';
import {
  bestsIn,
  isOwnBest,
  isRanked,
  isTimed,
  rankedValue,
  ranking,
  rankingOf,
} from '../../../shared/stored/score-tables';
import { hasResult } from '../../../shared/stored/score-updates';
import type { SoloResult } from '../../../shared/stored/scores';
import { formatNumber, plural } from '../format';

export interface Standing {
  readonly text: string;
  /** Whether it is its player's best. */
  readonly best: boolean;
}

export const NOT_RECORDED = 'No piece was placed, so nothing is recorded';

const plain = (text: string): Standing => ({ text, best: false });

/** How far apart two results are; null if they are ranked alike. Equal grades are parted by level, and then by time. */
function margin(game: SoloResult, other: SoloResult): string | null {
  const seconds = (ms: number): string => `${(Math.abs(ms) / 1000).toFixed(3)} s`;
  const gap = Math.abs(rankedValue(game) - rankedValue(other));
  if (compareResults(rankingOf(game), game, other) === 0) return null;
  if (rankingOf(game) !== 'grade') return isTimed(game) ? seconds(gap) : formatNumber(gap);
  if (gap > 0) return plural(gap, 'grade');
  const levels = Math.abs(game.level - other.level);
  return levels > 0 ? plural(levels, 'level') : seconds(game.time - other.time);
}

export function standingOf(replay: Replay, games: readonly SoloResult[]): Standing {
  const game = games.findLast(({ id }) => id === replay.id);
  if (!hasResult(replay)) return plain(NOT_RECORDED);
  if (!replay.ranked) return plain('Played on from a replay, so not ranked');
  if (!game) return plain('Removed from Records');
  if (!isRanked(game)) return plain('Only a finished race is ranked');
  const place = ranking(games, game).indexOf(game) + 1;
  const { own, house } = bestsIn(
    games.filter((other) => other !== game),
    game,
    game.profile,
  );
  const gap = own && margin(game, own);
  if (!isOwnBest(games, game)) {
    if (!own) return plain(`Number ${place}`);
    return plain(`Number ${place} · ${gap ? `${gap} behind` : 'level with'} your best`);
  }
  const by = gap ? `, by ${gap}` : '';
  if (!house) return { text: `New record${by}`, best: true };
  return { text: `Your best yet${by} · ${place === 1 ? 'House record' : `Number ${place}`}`, best: true };
}
