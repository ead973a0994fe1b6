// How a solo game stood at each point on its way, so that another can be raced against it.
import { progressOf, rankedBy, resultValue } from '../engine/goals';
import type { Recording } from '../engine/recording';
import type { Match } from '../engine/state';
import { MS } from '../time';
import { at } from '../util';
import { simulate, type Yield } from './simulate';

/** The ranked figure on first reaching each point: a second of a timed game, a row dug, or a line. */
export type Splits = number[];

export function extendSplits(splits: Splits, match: Match): void {
  const { tally, progress } = at(match.seats, 0);
  const result = { time: Math.floor(match.time / MS), tally, level: progress.level, finished: false };
  const value = resultValue(rankedBy(match.setup.mode.goal), result);
  for (const point = progressOf(match); splits.length <= point;) splits.push(value);
}

export async function splitsOf(recording: Recording, yieldTo: Yield): Promise<Splits> {
  const splits: Splits = [];
  const last = await simulate(recording, yieldTo, ({ match }) => extendSplits(splits, match));
  // A game that goes further is measured against the final score.
  return rankedBy(recording.setup.mode.goal) === 'score'
    ? [...splits, at(last.seats, 0).tally.score]
    : splits;
}

/** By how much `mine` is above `best` at its latest point; null before the first. */
export function gapTo(best: Splits, mine: Splits): number | null {
  const point = mine.length - 1;
  const theirs = best[point] ?? best.at(-1);
  return point > 0 && theirs !== undefined ? at(mine, point) - theirs : null;
}
