import type { Replay } from '../../../shared/stored/replay';
import {
  bestsIn,
  isOwnBest,
  isRanked,
  isTimed,
  rankedValue,
  ranking,
} from '../../../shared/stored/score-tables';
import { hasResult } from '../../../shared/stored/score-updates';
import type { SoloResult } from '../../../shared/stored/scores';
import { formatNumber } from '../format';

// How a game that has ended stands against its player's best and the house record, in plain words.
export interface Standing {
  readonly text: string;
  /** Whether it is its player's best. */
  readonly best: boolean;
}

export const NOT_RECORDED = 'No piece was placed, so nothing is recorded';

const plain = (text: string): Standing => ({ text, best: false });

function margin(game: SoloResult, other: SoloResult): string {
  const gap = Math.abs(rankedValue(game) - rankedValue(other));
  return isTimed(game) ? `${(gap / 1000).toFixed(3)} s` : formatNumber(gap);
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
  if (!isOwnBest(games, game)) {
    if (!own) return plain(`Number ${place}`);
    const gap = rankedValue(game) === rankedValue(own) ? 'level with' : `${margin(game, own)} behind`;
    return plain(`Number ${place} · ${gap} your best`);
  }
  const by = own ? `, by ${margin(game, own)}` : '';
  if (!house) return { text: `New record${by}`, best: true };
  return { text: `Your best yet${by} · ${place === 1 ? 'House record' : `Number ${place}`}`, best: true };
}
