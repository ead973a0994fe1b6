// The `stages` goal: a run of wells to empty, each with a limited number of pieces.
import { garbageRow, type Row, withRows } from '../rules/board';
import { startingProgress } from '../rules/levels';
import type { Ruleset } from '../rules/ruleset';
import { SECOND } from '../time';
import { range } from '../util';
import { restartDealing } from './dealing';
import { emit, type Match, type Seat, type SeatContext } from './state';

/** Time to see the next stage before its first piece enters. */
const STAGE_BREAK = 2 * SECOND;
const LAST_LEVEL = 10;
const MAX_STAGE_ROWS = 12;
/** A smaller well than the usual one gets fewer rows. */
const MAX_SHARE_OF_WELL = 0.6;

/** From 1. */
export const stageOf = ({ tally }: Seat): number => tally.stages + 1;

/** Null under a goal that does not limit the pieces. */
export const stagePiecesLeft = ({ setup: { mode } }: Match, seat: Seat): number | null =>
  'pieces' in mode.goal && mode.goal.pieces !== null ? mode.goal.pieces - seat.locks : null;

/** Garbage with a bomb in every row nearly blows itself up, so later stages have fewer, and then none. */
const hasBomb = (stage: number, y: number): boolean => stage <= 5 || (stage <= 10 && y % 3 === 2);

/** Each row has one hole. Its bomb is half a well away from that. */
function stageRows({ width, height }: Ruleset, stage: number): Row[] {
  const count = Math.min(stage + 2, MAX_STAGE_ROWS, Math.floor(height * MAX_SHARE_OF_WELL));
  // A step that shares a factor with the width could put every hole in one column.
  const step = width % 7 === 0 ? 5 : 7;
  return range(0, count - 1).map((y) => {
    const hole = 3 * stage + step * y;
    return garbageRow(width, hole % width, hasBomb(stage, y) ? (hole + (width >> 1)) % width : -1);
  });
}

export function layOutStage(context: SeatContext): void {
  const { match, seat } = context;
  const { rules, mode } = match.setup;
  if (mode.goal.kind !== 'stages') return;
  seat.board = withRows(seat.board, stageRows(rules, stageOf(seat)));
  seat.progress = startingProgress(rules, Math.min(stageOf(seat), LAST_LEVEL));
}

/** If the stage's well is empty, pays its bonus and lays out the next. Returns how long to pause. */
export function advanceStage(context: SeatContext): number {
  const { match, seat } = context;
  const { goal } = match.setup.mode;
  if (goal.kind !== 'stages' || seat.board.rows.length > 0) return 0;
  const stage = stageOf(seat);
  const bonus = goal.bonus * stage * (goal.pieces - seat.locks);
  emit(context, { kind: 'stageClear', stage, bonus });
  seat.tally.score += bonus;
  seat.tally.stages++;
  seat.locks = 0;
  restartDealing(context);
  layOutStage(context);
  return STAGE_BREAK;
}
