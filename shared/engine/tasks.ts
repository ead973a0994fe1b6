// The `task` goal: one thing to do, such as a quad or a chain of three. It is judged once a piece's clears are over.
import { countGarbageRows } from '../rules/board';
import type { Goal } from './setup';
import type { Match, Seat } from './state';

export type Task = Extract<Goal, { kind: 'task' }>;

export const taskProgress = ({ counter }: Task, { board, tally }: Seat): number =>
  counter === 'garbage' ? Number(countGarbageRows(board) === 0) : tally[counter];

export const isTaskDone = (goal: Goal, seat: Seat): boolean =>
  goal.kind === 'task' && taskProgress(goal, seat) >= goal.count;

/** How many pieces of the queue can still come into play. An empty hold brings one more within reach. */
export function queueInReach(match: Match, seat: Seat): number {
  const { rules, mode } = match.setup;
  if (mode.goal.kind !== 'task' || mode.goal.pieces === null) return Infinity;
  const left = mode.goal.pieces - seat.locks;
  return left === 0 ? 0 : left - Number(seat.piece !== null) + Number(rules.hold && seat.hold === null);
}
