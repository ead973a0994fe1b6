// Left and right: the first shift, the wait (DAS) and the repeat (ARR). Keyboard, pad, CPU and replay all use this.
import { canMove } from '../rules/piece';
import type { FrameSampling, Handling, Ruleset } from '../rules/ruleset';
import { MS, NEVER } from '../time';
import { BUTTON, SIDEWAYS } from './inputs';
import { shift } from './moves';
import type { RepeatState, SeatContext } from './state';

/** Records what is held and which direction is in force. Returns the buttons newly pressed. */
export function trackButtons({ match, seat }: SeatContext, held: number): number {
  const { repeat, handling } = seat;
  const now = match.time;
  const pressed = held & ~repeat.held;
  const das = handling.das * MS;
  repeat.held = held;
  if (pressed & BUTTON.left) repeat.leftAt = now;
  if (pressed & BUTTON.right) repeat.rightAt = now;
  if (pressed & SIDEWAYS) {
    repeat.direction = pressed & BUTTON.right ? 1 : -1;
    repeat.shiftAt = now + das;
  } else if (!(held & (repeat.direction < 0 ? BUTTON.left : BUTTON.right))) {
    repeat.direction = held & BUTTON.left ? -1 : held & BUTTON.right ? 1 : 0;
    const pressedAt = repeat.direction < 0 ? repeat.leftAt : repeat.rightAt;
    repeat.shiftAt = (handling.keepCharge ? pressedAt : now) + das;
  }
  return pressed;
}

/** µs from a press to its first repeat. */
export const repeatDelay = ({ sampling }: Ruleset, { das }: Handling): number =>
  sampling.kind === 'instant' ? das * MS : sampling.das * sampling.frame;

/** Ends the repeat delay of the direction in force. */
export function chargeRepeat({ match, seat }: SeatContext): void {
  const { sampling } = match.setup.rules;
  const { repeat, frames, handling } = seat;
  if (sampling.kind === 'instant') {
    repeat.shiftAt = Math.min(repeat.shiftAt, match.time + handling.arr * MS);
    return;
  }
  frames.pressed &= ~SIDEWAYS;
  frames.direction = repeat.direction;
  frames.charge = sampling.das;
}

export function shiftOnPress(context: SeatContext, pressed: number): void {
  if (pressed & BUTTON.left) shift(context, -1);
  if (pressed & BUTTON.right) shift(context, 1);
}

/** When the held direction next repeats. Instant repeat waits, charged, until there is room to move. */
export function shiftDeadline({ seat }: SeatContext): number {
  const { repeat, piece } = seat;
  if (repeat.direction === 0 || !piece) return NEVER;
  return seat.handling.arr > 0 || canMove(seat.board, piece, repeat.direction, 0) ? repeat.shiftAt : NEVER;
}

export function repeatShift(context: SeatContext): void {
  const { repeat, handling, board } = context.seat;
  repeat.shiftAt = context.match.time + handling.arr * MS;
  shift(context, repeat.direction, handling.arr === 0 ? board.width : 1);
}

/** Autorepeat counted in frames. A blocked shift charges DAS fully, and the count pauses while down is held. */
export function shiftOnFrame(context: SeatContext, { das, arr }: FrameSampling, pressed: number): void {
  const { frames, repeat } = context.seat;
  const held = repeat.held | pressed;
  if (held & BUTTON.soft || !(held & SIDEWAYS)) return;
  const fresh = pressed & SIDEWAYS;
  if (fresh) frames.charge = 0;
  else if (++frames.charge >= das) frames.charge = das - arr;
  else return;
  if (!shift(context, directionOnFrame(repeat, pressed))) frames.charge = das;
}

/** The direction that a frame reads. A tap shorter than the frame counts, and of two such taps the later wins. */
export function directionOnFrame({ direction, leftAt, rightAt }: RepeatState, pressed: number): number {
  const fresh = pressed & SIDEWAYS;
  if (fresh === SIDEWAYS) return direction || (leftAt > rightAt ? -1 : 1);
  return fresh === BUTTON.left ? -1 : fresh === BUTTON.right ? 1 : direction;
}
