import { rankedBy } from '../../../shared/engine/goals';
import type { Match } from '../../../shared/engine/state';
import { extendSplits, gapTo, splitsOf, type Splits } from '../../../shared/replay/splits';
import { recordingOf, type ReplayHeader } from '../../../shared/stored/replay';
import { ranking, tableOf } from '../../../shared/stored/score-tables';
import { call } from '../../bridge';
import { yieldToPage } from '../../play/yield';
import type { App } from '../app';
import { formatNumber } from '../format';

export interface Pace {
  readonly text: string;
  readonly ahead: boolean;
}

async function splitsOfBest(
  { library }: App,
  { setup: { mode, rules }, players }: ReplayHeader,
): Promise<Splits | null> {
  const table = ranking(library.games, tableOf(mode, rules));
  const best = table.find(({ name }) => name === players[0]?.name);
  const replay = best ? await call('readReplay', best.id) : '';
  return typeof replay === 'string' ? null : splitsOf(recordingOf(replay), yieldToPage()).catch(() => null);
}

function inWords(gap: number, timed: boolean): Pace {
  const ahead = timed ? gap < 0 : gap > 0;
  const amount = timed ? `${(Math.abs(gap) / 1000).toFixed(1)} s` : formatNumber(Math.abs(gap));
  const level = Math.abs(gap) < (timed ? 50 : 1);
  return {
    ahead,
    text: level ? 'Level with your best' : `${amount} ${ahead ? 'ahead of' : 'behind'} your best`,
  };
}

/** Races a solo game against the player's best in its table, point for point. */
export function paceTracker(app: App, heading: ReplayHeader, match: Match): () => Pace | null {
  const mine: Splits = [];
  let best: Splits | null = null;
  let asked = false;
  return () => {
    extendSplits(mine, match);
    // A game launched by flags starts before the scores are read.
    if (!asked && app.library.games.length > 0) {
      asked = true;
      void splitsOfBest(app, heading).then((splits) => (best = splits));
    }
    const gap = best && gapTo(best, mine);
    return gap === null ? null : inWords(gap, rankedBy(match.setup.mode.goal) === 'time');
  };
}
