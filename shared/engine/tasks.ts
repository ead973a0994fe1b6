// The `task` goal: one thing to do, such as a quad or a chain of three. It is judged once a piece's clears are over.
import { countGarbageRows } from '../rules/board';
import type { Goal } from './setup';
import type { Seat } from './state';

export type Task = Extract<Goal, { kind: 'task' }>;

export const taskProgress = ({ counter }: Task, { board, tally }: Seat): number =>
  counter === 'garbage' ? Number(countGarbageRows(board) === 0) : tally[counter];

export const isTaskDone = (goal: Goal, seat: Seat): boolean =>
  goal.kind === 'task' && taskProgress(goal, seat) >= goal.count;
