// When the buttons are read: the moment they change, or once a frame.
import type { ArcadeSampling, FrameSampling } from '../rules/ruleset';
import { runArcadeFrame } from './arcade-frames';
import { repeatShift, shiftDeadline, shiftOnFrame, shiftOnPress } from './autorepeat';
import { fallDeadline, fallOnFrame, startSoftDrop, stepDown } from './falling';
import { BUTTON } from './inputs';
import { endWait, hardDrop } from './lock-and-clear';
import { rotate } from './moves';
import { hold } from './spawn';
import type { SeatContext } from './state';

/** Acts on the buttons read at one instant: hold, shift, rotate, fall, hard drop. */
function applyButtons(context: SeatContext, pressed: number): void {
  const { match, seat } = context;
  const { sampling, dropButton } = match.setup.rules;
  if (pressed & BUTTON.hold) hold(context);
  if (seat.status !== 'playing') return;
  if (sampling.kind === 'frames') shiftOnFrame(context, sampling, pressed);
  else shiftOnPress(context, pressed);
  if (pressed & BUTTON.cw) rotate(context, 'cw');
  if (pressed & BUTTON.ccw) rotate(context, 'ccw');
  if (pressed & BUTTON.half) rotate(context, 'half');
  if (pressed & BUTTON.hard && dropButton === 'turn') rotate(context, 'cw');
  if (sampling.kind === 'frames') fallOnFrame(context, sampling, pressed);
  else if (pressed & BUTTON.soft) startSoftDrop(context);
  if (pressed & BUTTON.hard && dropButton === 'drop' && match.time >= seat.repeat.dropFrom) hardDrop(context);
}

/** Acts on new presses now, or keeps them for the next frame. */
export function press(context: SeatContext, pressed: number): void {
  if (context.match.setup.rules.sampling.kind === 'instant') applyButtons(context, pressed);
  else context.seat.frames.pressed |= pressed;
}

const nextFrameAt = ({ match, seat }: SeatContext, { frame }: FrameSampling | ArcadeSampling): number =>
  match.roundAt + seat.frames.count * frame;

function runFrame(context: SeatContext): void {
  const { sampling } = context.match.setup.rules;
  const { frames, piece } = context.seat;
  const { pressed } = frames;
  frames.count++;
  frames.pressed = 0;
  if (sampling.kind === 'arcade') runArcadeFrame(context, sampling, pressed);
  else if (piece) applyButtons(context, pressed);
}

/** When a seat that is in play next changes, if no button does. */
export function seatDeadline(context: SeatContext): number {
  const { sampling } = context.match.setup.rules;
  const { piece, wakeAt } = context.seat;
  if (sampling.kind !== 'instant') return Math.min(nextFrameAt(context, sampling), wakeAt);
  return piece ? Math.min(shiftDeadline(context), fallDeadline(context)) : wakeAt;
}

/**
 * Fires one of the seat's timers that is due. A shift goes before a fall, and a frame before a spawn, except
 * under arcade sampling, where that frame is the new piece's first.
 */
export function fireSeatTimer(context: SeatContext): void {
  const { match, seat } = context;
  const { sampling } = match.setup.rules;
  if (sampling.kind === 'arcade' && seat.wakeAt <= match.time) endWait(context);
  else if (sampling.kind !== 'instant' && nextFrameAt(context, sampling) <= match.time) runFrame(context);
  else if (!seat.piece) endWait(context);
  else if (shiftDeadline(context) <= match.time) repeatShift(context);
  else stepDown(context);
}
