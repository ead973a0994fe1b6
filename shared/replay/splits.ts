// How a solo game stood at each point on its way, so that another can be raced against it.
import { rowsToDig } from '../engine/garbage';
import type { Recording } from '../engine/recording';
import type { Match } from '../engine/state';
import { MS, SECOND } from '../time';
import { at } from '../util';
import { simulate, type Yield } from './simulate';

/** The ranked figure on first reaching each point: a second of a timed game, a row dug, or a line. */
export type Splits = number[];

function pointOf({ setup: { mode }, seats, time }: Match): number {
  const seat = at(seats, 0);
  if (mode.timeLimit > 0) return Math.floor(time / SECOND);
  return mode.garbage > 0 ? mode.garbage - rowsToDig(seat) : seat.tally.lines;
}

export function extendSplits(splits: Splits, match: Match): void {
  const timed = match.setup.mode.rankedBy === 'time';
  const figure = timed ? Math.floor(match.time / MS) : at(match.seats, 0).tally.score;
  for (const point = pointOf(match); splits.length <= point;) splits.push(figure);
}

export async function splitsOf(recording: Recording, yieldTo: Yield): Promise<Splits> {
  const splits: Splits = [];
  const last = await simulate(recording, yieldTo, ({ match }) => extendSplits(splits, match));
  // A game that goes further is measured against the final score.
  return recording.setup.mode.rankedBy === 'score' ? [...splits, at(last.seats, 0).tally.score] : splits;
}

/** By how much `mine` is above `best` at its latest point; null before the first. */
export function gapTo(best: Splits, mine: Splits): number | null {
  const point = mine.length - 1;
  const theirs = best[point] ?? best.at(-1);
  return point > 0 && theirs !== undefined ? at(mine, point) - theirs : null;
}
