// Compares a solo game, as it is played, with its player's best in the same table.
import { rankedBy } from '../../shared/engine/goals';
import { isGentleSolo } from '../../shared/engine/help';
import { extendSplits, gapTo, type Splits, splitsOf } from '../../shared/replay/splits';
import { recordingOf } from '../../shared/stored/replay';
import { bestsIn, tableOf } from '../../shared/stored/score-tables';
import type { SoloResult } from '../../shared/stored/scores';
import { at } from '../../shared/util';
import type { Stores } from '../state/stores';
import type { GameController } from './game-controller';
import { yieldToPage } from './yield';

export interface Pace {
  /** This game's score or time minus that of the player's best game at the same point. */
  readonly gap: number;
  /** Whether that best is also the house record. */
  readonly houseRecord: boolean;
}

/** Returns a getter for the game's pace, which is null until it is known. */
export function paceTracker({ library, bridge }: Stores, game: GameController): () => Pace | null {
  const { mode, rules, seats } = game.config;
  // Being further on at the same point says nothing of a grade, or of how long a game will last.
  if (!['score', 'time'].includes(rankedBy(mode.goal))) return () => null;
  const mine: Splits = [];
  let best: { readonly splits: Splits; readonly houseRecord: boolean } | null = null;
  let searched: readonly SoloResult[] | undefined;
  let asked = false;

  async function loadBest(games: readonly SoloResult[]): Promise<void> {
    const others = games.filter(({ id }) => id !== game.id);
    const { own, house } = bestsIn(
      others,
      tableOf(mode, rules, isGentleSolo(seats)),
      at(seats, 0).player.profile,
    );
    if (!own) return;
    asked = true;
    const replay = await bridge.call('readReplay', own.id);
    if (typeof replay === 'string') return;
    const splits = await splitsOf(recordingOf(replay), yieldToPage()).catch(() => null);
    best = splits && { splits, houseRecord: own === house };
  }

  return () => {
    extendSplits(mine, game.match);
    // A game launched by flags starts before the scores are read.
    if (!asked && searched !== library.value.games) void loadBest((searched = library.value.games));
    const gap = best && gapTo(best.splits, mine);
    return best && gap !== null ? { gap, houseRecord: best.houseRecord } : null;
  };
}
