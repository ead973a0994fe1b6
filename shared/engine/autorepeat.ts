// The one mapper from held buttons to moves. Keyboard, pad and replay all come through here.
import { canMove } from '../rules/piece';
import { pull } from './falling';
import { BUTTON } from './inputs';
import { shift, turn } from './moves';
import { hardDrop } from './lock-and-clear';
import { hold } from './spawn';
import type { Scene } from './state';
import { MS, NEVER } from './time';

/** Records what is held and which direction is in force. Returns the buttons newly pressed. */
export function trackButtons({ match, seat }: Scene, held: number): number {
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
export function press(scene: Scene, pressed: number): void {
  const { match, seat } = scene;
  const { dropButton } = match.setup.rules;
  if (pressed & BUTTON.hold) hold(scene);
  if (seat.status !== 'playing') return;
  if (pressed & BUTTON.left) shift(scene, -1);
  if (pressed & BUTTON.right) shift(scene, 1);
  if (pressed & BUTTON.cw) turn(scene, 'cw');
  if (pressed & BUTTON.ccw) turn(scene, 'ccw');
  if (pressed & BUTTON.half) turn(scene, 'half');
  if (pressed & BUTTON.hard && dropButton === 'turn') turn(scene, 'cw');
  if (pressed & BUTTON.soft && seat.piece) {
    seat.repeat.softFrom = match.time;
    if (!seat.resting) pull(scene);
  }
  if (pressed & BUTTON.hard && dropButton === 'drop' && match.time >= seat.repeat.dropFrom) hardDrop(scene);
}

/** When the held direction next repeats. Instant repeat waits, charged, until there is room to move. */
export function shiftDeadline({ seat }: Scene): number {
  const { repeat, piece } = seat;
  if (repeat.direction === 0 || !piece) return NEVER;
  return seat.handling.arr > 0 || canMove(seat.board, piece, repeat.direction, 0) ? repeat.shiftAt : NEVER;
}

export function repeatShift(scene: Scene): void {
  const { repeat, handling, board } = scene.seat;
  repeat.shiftAt = scene.match.time + handling.arr * MS;
  shift(scene, repeat.direction, handling.arr === 0 ? board.width : 1);
}
