// Gravity and soft drop, up to the moment at which the piece locks.
import { canMove } from '../rules/piece';
import type { FrameSampling } from '../rules/ruleset';
import { MS, NEVER_FALLS } from '../time';
import { BUTTON, SIDEWAYS } from './inputs';
import { lock } from './lock-and-clear';
import { fall, fallToRest } from './moves';
import { fallSpeed } from './round-clock';
import { emit, type Seat, type SeatContext } from './state';

/** Without gravity or a lock delay, a soft drop that lands waits this long, so that the player can let go. */
const RELEASE_GRACE = 400 * MS;

/** When gravity next takes the piece down a row. */
function gravityAt({ match, seat }: SeatContext): number {
  const { rules } = match.setup;
  const due = seat.fellAt + (seat.gravity ? fallSpeed(match, seat) : NEVER_FALLS);
  return seat.hanging ? Math.max(due, match.roundAt + rules.delays.firstFall) : due;
}

/** The earliest that a held soft drop may lock a piece that has landed, under rules with no lock delay. */
export const softLockAt = ({ seat }: SeatContext): number => seat.fellAt + (seat.gravity ? 0 : RELEASE_GRACE);

/** When the piece next falls, or locks if it is resting. */
export function fallDeadline(context: SeatContext): number {
  const { resting, lockAt, fellAt, repeat, handling, board, piece } = context.seat;
  if (resting) return lockAt;
  const natural = gravityAt(context);
  if (!(repeat.held & BUTTON.soft)) return natural;
  const soft = Math.max(fellAt + handling.softDrop * MS, repeat.softFrom);
  if (!piece || canMove(board, piece, 0, -1)) return Math.min(natural, soft);
  // With no lock delay, a held instant soft drop would otherwise lock piece after piece in no time at all.
  return handling.softDrop === 0 ? natural : Math.min(natural, Math.max(soft, softLockAt(context)));
}

/** One step down, by gravity or by soft drop. A piece that cannot fall locks. */
export function stepDown(context: SeatContext): void {
  const { match, seat } = context;
  const { scoring } = match.setup.rules;
  const soft = (seat.repeat.held & BUTTON.soft) !== 0 && match.time >= seat.repeat.softFrom;
  const points = soft ? scoring.softDrop : 0;
  const rows = soft && seat.handling.softDrop === 0 ? fallToRest(context, points) : fall(context, 1, points);
  if (rows === 0) lock(context);
  else if (soft) emit(context, { kind: 'softDrop' });
}

export function startSoftDrop(context: SeatContext): void {
  const { match, seat } = context;
  if (!seat.piece) return;
  seat.hanging = false;
  seat.repeat.softFrom = match.time;
  if (!seat.resting) stepDown(context);
}

/** Whether soft drop moves the piece on this frame. It needs a fresh press, and left or right cancels it. */
function softDropsOnFrame({ frames, repeat }: Seat, sampling: FrameSampling, pressed: number): boolean {
  if (((repeat.held | pressed) & (SIDEWAYS | BUTTON.soft)) !== BUTTON.soft) {
    frames.softIn = frames.softRows = 0;
    return false;
  }
  if (pressed & BUTTON.soft) {
    frames.softIn = sampling.softDelay;
    frames.softRows = 0;
  }
  if (frames.softIn === 0 || --frames.softIn > 0) return false;
  frames.softIn = sampling.softRepeat;
  return true;
}

/** Falls by at most one row. Soft drop scores only if it is still held when the piece locks. */
export function fallOnFrame(context: SeatContext, sampling: FrameSampling, pressed: number): void {
  const { match, seat } = context;
  const { frames } = seat;
  if (pressed & BUTTON.soft) seat.hanging = false;
  const soft = softDropsOnFrame(seat, sampling, pressed);
  if (!seat.resting && !soft && match.time < gravityAt(context)) return;
  if (fall(context, 1, 0) > 0) {
    if (frames.softIn > 0) frames.softRows++;
    if (soft) emit(context, { kind: 'softDrop' });
  } else if (match.time >= (seat.resting ? seat.lockAt : softLockAt(context))) {
    seat.tally.score += frames.softRows * match.setup.rules.scoring.softDrop;
    frames.softIn = frames.softRows = 0;
    lock(context);
  }
}
