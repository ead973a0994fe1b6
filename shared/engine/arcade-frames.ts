// One frame under arcade sampling: turn, shift, fall, lock.
import { canMove } from '../rules/piece';
import type { ArcadeSampling } from '../rules/ruleset';
import { partsAFrame, ROW_PARTS } from '../rules/speeds';
import { directionOnFrame } from './autorepeat';
import { softLockAt } from './falling';
import { speedLevel, helpedWait } from './help';
import { BUTTON, SIDEWAYS } from './inputs';
import { lock } from './lock-and-clear';
import { fall, putInPlay, rotate, shift } from './moves';
import { withInitialTurn } from './spawn';
import { emit, type Seat, type SeatContext } from './state';

/** Reads left and right, and returns the direction to shift in on this frame, if any. */
function chargeDirection({ frames, repeat }: Seat, { das }: ArcadeSampling, pressed: number): number {
  const direction = directionOnFrame(repeat, pressed);
  frames.charge = direction === frames.direction ? frames.charge + 1 : 0;
  frames.direction = direction;
  return frames.charge === 0 || frames.charge >= das ? direction : 0;
}

const gravityOf = ({ match, seat }: SeatContext, { frame }: ArcadeSampling): number =>
  seat.gravity ? partsAFrame(match.setup.rules, speedLevel(match.setup.rules, seat), frame) : 0;

function applyGravity(context: SeatContext, gravity: number): number {
  const { frames } = context.seat;
  const rows = Math.floor((frames.fallParts + gravity) / ROW_PARTS);
  frames.fallParts = (frames.fallParts + gravity) % ROW_PARTS;
  return rows > 0 ? fall(context, rows, 0) : 0;
}

const isResting = ({ board, piece }: Seat): boolean => piece !== null && !canMove(board, piece, 0, -1);

function fallAndLock(context: SeatContext, sampling: ArcadeSampling, down: boolean): void {
  const { match, seat } = context;
  const { frames } = seat;
  const { locking } = match.setup.rules;
  const gravity = gravityOf(context, sampling);
  if (down) frames.softRows++;
  if (isResting(seat)) {
    frames.fallParts = 0;
    if (seat.gravity) frames.restFrames++;
  } else if (down && gravity < ROW_PARTS) {
    fall(context, 1, 0);
    frames.restFrames = 0;
    emit(context, { kind: 'softDrop' });
  } else if (applyGravity(context, gravity) > 0) frames.restFrames = 0;
  const delay = locking.kind === 'delay' ? helpedWait(seat.help, locking.delay) : sampling.frame;
  const due = (down && match.time >= softLockAt(context)) || frames.restFrames * sampling.frame >= delay;
  if (due && isResting(seat)) lock(context);
}

function chargeBetweenPieces({ match, seat }: SeatContext, sampling: ArcadeSampling, pressed: number): void {
  const [from, until] = sampling.chargeWindow;
  const framesLeft = (seat.wakeAt + (seat.chain ? seat.entryDelay : 0) - match.time) / sampling.frame;
  if (framesLeft <= from && framesLeft >= until) chargeDirection(seat, sampling, pressed);
}

export function runArcadeFrame(context: SeatContext, sampling: ArcadeSampling, pressed: number): void {
  const { seat } = context;
  const { frames } = seat;
  if (!seat.piece) {
    chargeBetweenPieces(context, sampling, pressed);
    return;
  }
  if (frames.entering) {
    // A match's first piece was put in play before any button could be read.
    if (frames.count === 1 && pressed && seat.piece.turn === 0)
      putInPlay(context, withInitialTurn(seat, seat.piece, pressed));
    frames.entering = false;
    frames.fallParts = frames.restFrames = frames.softRows = 0;
    applyGravity(context, gravityOf(context, sampling));
    return;
  }
  if (pressed & (BUTTON.ccw | BUTTON.cw)) rotate(context, pressed & BUTTON.ccw ? 'ccw' : 'cw');
  const direction = chargeDirection(seat, sampling, pressed);
  if (direction !== 0) shift(context, direction);
  fallAndLock(context, sampling, ((seat.repeat.held | pressed) & (SIDEWAYS | BUTTON.soft)) === BUTTON.soft);
}
