// What limits where a piece can go: how far gravity takes it between presses, and which turns are used.
import { fallSpeed } from '../engine/round-clock';
import type { Match, Seat } from '../engine/state';
import type { Board } from '../rules/board';
import { dropDistance, isClear, moved, type Piece, rotated } from '../rules/piece';
import type { Ruleset } from '../rules/ruleset';
import { MS } from '../time';

/** A player's input delays, in ms. */
export interface Tempo {
  /** From a new piece to the first press. */
  readonly reaction: number;
  /** From one press to the next. */
  readonly pressInterval: number;
}

export interface Movement {
  /** Rows that the piece falls before the first press, and after each. */
  readonly firstFall: number;
  readonly fall: number;
  /** Whether a piece that has landed locks before the next press. */
  readonly landingLocks: boolean;
  readonly halfTurns: boolean;
  /** Whether the piece has yet to enter, and a held button can turn it as it does. */
  readonly initialTurn: boolean;
}

/** No gravity, and no 180° turn. */
export const UNHURRIED: Movement = {
  firstFall: 0,
  fall: 0,
  landingLocks: false,
  halfTurns: false,
  initialTurn: false,
};

/** The player that hints and Review have in mind: one who has planned ahead, and presses ten times a second. */
export const PRACTISED_PLAYER: Tempo = { reaction: 0, pressInterval: 100 };

export const hasInitialTurn = ({ sampling }: Ruleset): boolean => sampling.kind === 'arcade';

/** The 180° turn is worth its search time, and a button, only where it can earn any piece a spin. */
const usesHalfTurns = ({ shapes }: Ruleset): boolean =>
  shapes.some(({ immobileSpins, kicks }) => immobileSpins && kicks.half.some(({ length }) => length > 0));

/** For a piece that has yet to enter, at the seat's present speed. */
export function movementOf(match: Match, seat: Seat, { reaction, pressInterval }: Tempo): Movement {
  const { rules } = match.setup;
  const rowsIn = (ms: number): number =>
    seat.gravity ? Math.min(seat.board.ceiling, Math.round((ms * MS) / fallSpeed(match, seat))) : 0;
  const fall = rowsIn(pressInterval);
  return {
    firstFall: Math.max(fall, rowsIn(reaction)),
    fall,
    landingLocks: fall > 0 && rules.locking.kind === 'blocked',
    halfTurns: usesHalfTurns(rules),
    // Without gravity, turning later does as well.
    initialTurn: fall > 0 && hasInitialTurn(rules),
  };
}

export const fallenBy = (board: Board, piece: Piece, most: number): Piece =>
  most > 0 ? moved(piece, 0, -Math.min(most, dropDistance(board, piece))) : piece;

export type InitialTurn = 'cw' | 'ccw' | null;

/** Where a piece stands at the first press, if `turn` was held as it entered. Null if it does not fit that way. */
export function startOf(board: Board, piece: Piece, movement: Movement, turn: InitialTurn): Piece | null {
  const turned = turn && rotated(board, piece, turn);
  const entered = turn ? turned?.kick === 0 && turned.piece : isClear(board, piece) && piece;
  return entered ? fallenBy(board, entered, movement.firstFall) : null;
}

export const initialTurnsOf = ({ initialTurn }: Movement): InitialTurn[] =>
  initialTurn ? [null, 'cw', 'ccw'] : [null];

/** Whether a soft drop that is held to the floor locks the piece there, when gravity is on. */
export const softDropLocks = ({ locking, sampling }: Ruleset): boolean =>
  locking.kind === 'blocked' || sampling.kind === 'arcade';
