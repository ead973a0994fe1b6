// Play for rules that sample the buttons once a frame. Within a frame: shift, rotate, fall.
import { speedAt } from '../rules/levels';
import type { FramePacing } from '../rules/ruleset';
import { BUTTON, ROTATIONS } from './inputs';
import { fall, shift, softLockAt, rotate } from './moves';
import { lock } from './lock-and-clear';
import { emit, type SeatContext } from './state';

const SIDEWAYS = BUTTON.left | BUTTON.right;

export const frameDeadline = ({ match, seat }: SeatContext, pacing: FramePacing): number =>
  match.roundAt + seat.frames.count * pacing.frame;

function frameShift(context: SeatContext, pacing: FramePacing, held: number, pressed: number): void {
  const { frames, repeat } = context.seat;
  if (held & BUTTON.soft || !(held & SIDEWAYS)) return;
  const fresh = pressed & SIDEWAYS;
  if (fresh) frames.charge = 0;
  else if (++frames.charge >= pacing.das) frames.charge = pacing.das - pacing.arr;
  else return;
  // Of two taps within one frame, neither is held any more, and the later wins.
  const inForce = repeat.direction || (repeat.leftAt > repeat.rightAt ? -1 : 1);
  const direction = fresh === BUTTON.left ? -1 : fresh === BUTTON.right ? 1 : inForce;
  if (!shift(context, direction)) frames.charge = pacing.das;
}

/** Whether soft drop pulls on this frame. */
function softPull(
  { seat: { frames } }: SeatContext,
  pacing: FramePacing,
  held: number,
  pressed: number,
): boolean {
  if ((held & (SIDEWAYS | BUTTON.soft)) !== BUTTON.soft) {
    frames.softIn = frames.softRows = 0;
    return false;
  }
  if (pressed & BUTTON.soft) {
    frames.softIn = pacing.softDelay;
    frames.softRows = 0;
  }
  if (frames.softIn === 0 || --frames.softIn > 0) return false;
  frames.softIn = pacing.softRepeat;
  return true;
}

function frameFall(context: SeatContext, pacing: FramePacing, held: number, pressed: number): void {
  const { match, seat } = context;
  const { rules } = match.setup;
  const { frames } = seat;
  if (pressed & BUTTON.soft) frames.hang = 0;
  if (frames.hang > 0) {
    frames.hang--;
    return;
  }
  const soft = softPull(context, pacing, held, pressed);
  if (!soft && match.time - seat.fellAt < speedAt(rules, seat.progress.level)) return;
  if (fall(context, 1, 0) > 0) {
    if (frames.softIn > 0) frames.softRows++;
    if (soft) emit(context, { kind: 'softDrop' });
    return;
  }
  if (match.time < softLockAt(context)) return;
  seat.tally.score += frames.softRows * rules.scoring.softDrop;
  frames.softIn = frames.softRows = 0;
  lock(context);
}

export function runFrame(context: SeatContext, pacing: FramePacing): void {
  const { frames, repeat, piece } = context.seat;
  const { pressed } = frames;
  frames.count++;
  frames.pressed = 0;
  if (!piece) return;
  const held = repeat.held | pressed;
  frameShift(context, pacing, held, pressed);
  for (const rotation of ROTATIONS) if (pressed & BUTTON[rotation]) rotate(context, rotation);
  frameFall(context, pacing, held, pressed);
}
