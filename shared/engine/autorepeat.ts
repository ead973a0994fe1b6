// The one mapper from held buttons to moves. Keyboard, pad and replay all come through here.
import { canMove } from '../rules/piece';
import { stepDown } from './falling';
import { BUTTON } from './inputs';
import { shift, rotate } from './moves';
import { hardDrop } from './lock-and-clear';
import { hold } from './spawn';
import type { SeatContext } from './state';
import { MS, NEVER } from './time';

/** Records what is held and which direction is in force. Returns the buttons newly pressed. */
export function trackButtons({ match, seat }: SeatContext, held: number): number {
  const { repeat, handling } = seat;
  const now = match.time;
  const pressed = held & ~repeat.held;
  const das = handling.das * MS;
  repeat.held = held;
  if (pressed & BUTTON.left) repeat.leftAt = now;
  if (pressed & BUTTON.right) repeat.rightAt = now;
  if (pressed & (BUTTON.left | BUTTON.right)) {
    repeat.direction = pressed & BUTTON.right ? 1 : -1;
    repeat.shiftAt = now + das;
  } else if (!(held & (repeat.direction < 0 ? BUTTON.left : BUTTON.right))) {
    repeat.direction = held & BUTTON.left ? -1 : held & BUTTON.right ? 1 : 0;
    const pressedAt = repeat.direction < 0 ? repeat.leftAt : repeat.rightAt;
    repeat.shiftAt = (handling.keepCharge ? pressedAt : now) + das;
  }
  return pressed;
}

/** Acts on presses made at one instant: hold, shift, rotate, drop. */
export function press(context: SeatContext, pressed: number): void {
  const { match, seat } = context;
  const { dropButton } = match.setup.rules;
  if (pressed & BUTTON.hold) hold(context);
  if (seat.status !== 'playing') return;
  if (pressed & BUTTON.left) shift(context, -1);
  if (pressed & BUTTON.right) shift(context, 1);
  if (pressed & BUTTON.cw) rotate(context, 'cw');
  if (pressed & BUTTON.ccw) rotate(context, 'ccw');
  if (pressed & BUTTON.half) rotate(context, 'half');
  if (pressed & BUTTON.hard && dropButton === 'turn') rotate(context, 'cw');
  if (pressed & BUTTON.soft && seat.piece) {
    seat.repeat.softFrom = match.time;
    if (!seat.resting) stepDown(context);
  }
  if (pressed & BUTTON.hard && dropButton === 'drop' && match.time >= seat.repeat.dropFrom) hardDrop(context);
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
