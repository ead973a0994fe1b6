// The move generator: every resting place that left, right, quarter turns and falling can reach.
// It floods a whole row of columns at once, with one mask for each turn and row.
import type { Board } from '../rules/board';
import type { Piece } from '../rules/piece';
import type { Shape } from '../rules/ruleset';
import { FIFTH_KICK, spinOf } from '../rules/spins';
import { at } from '../util';
import { formsOf, pack, pieceAt, withSpin, type Form, type Placement } from './forms';

/** A piece may as well start this far above the stack: it has room to turn there, and more air adds nothing. */
const AIR = 3;
/** How far kicks are followed above the start or the stack. */
const LIFT = 3;
/** More than any well has, with room for a piece and a kick above it. */
const MOST_ROWS = 200;

const masks = new Int32Array(MOST_ROWS);
// These are indexed by 4 × row + turn, and hold a bit for each column.
const free = new Int32Array(4 * MOST_ROWS);
const pending = new Int32Array(4 * MOST_ROWS);
const reached = new Int32Array(4 * MOST_ROWS);
/** Entered by a turn; and by the kick that always makes a full spin. */
const turnedInto = new Int32Array(4 * MOST_ROWS);
const kickedInto = new Int32Array(4 * MOST_ROWS);

const slide = (bits: number, by: number): number => (by < 0 ? bits >>> -by : bits << by);

const freeInAir = ({ width, ceiling }: Board, form: Form, y: number): number =>
  y + form.rows.length > ceiling || form.width > width ? 0 : (1 << (width - form.width + 1)) - 1;

function survey(board: Board, forms: readonly Form[], rows: number): void {
  const stack = board.rows.length;
  for (let y = 0; y < stack + 17; y++) masks[y] = y < stack ? (board.rows[y]?.mask ?? 0) : 0;
  for (let turn = 0; turn < forms.length; turn++) {
    const form = at(forms, turn);
    const { cells } = form;
    for (let y = 0; y < rows; y++) {
      let open = freeInAir(board, form, y);
      if (y < stack)
        for (let c = 0; c < cells.length; c += 2)
          open &= ~((masks[y + (cells[c + 1] ?? 0)] ?? 0) >> (cells[c] ?? 0));
      const i = 4 * y + turn;
      free[i] = open;
      pending[i] = reached[i] = turnedInto[i] = kickedInto[i] = 0;
    }
  }
}

/** Turns the pieces in `bits` both ways, and returns the highest row that has gained a place. */
function turnAll(
  board: Board,
  forms: readonly Form[],
  rows: number,
  form: Form,
  y: number,
  bits: number,
): number {
  let highest = -1;
  for (const { to, kicks } of form.turns) {
    for (let k = 0, rest = bits; rest !== 0 && k < kicks.length; k += 2) {
      const dx = kicks[k] ?? 0;
      const row = y + (kicks[k + 1] ?? 0);
      if (row < 0) continue;
      const i = 4 * row + to;
      const landed = slide(rest, dx) & (row < rows ? (free[i] ?? 0) : freeInAir(board, at(forms, to), row));
      rest &= ~slide(landed, -dx);
      if (landed === 0 || row >= rows) continue;
      turnedInto[i] = (turnedInto[i] ?? 0) | landed;
      if (k === 2 * FIFTH_KICK) kickedInto[i] = (kickedInto[i] ?? 0) | landed;
      if ((landed & ~(reached[i] ?? 0)) === 0) continue;
      pending[i] = (pending[i] ?? 0) | landed;
      highest = Math.max(highest, row);
    }
  }
  return highest;
}

function flood(board: Board, forms: readonly Form[], rows: number, top: number): void {
  for (let y = top; y >= 0;) {
    let next = y - 1;
    for (let turn = 0; turn < forms.length; turn++) {
      const i = 4 * y + turn;
      let bits = (pending[i] ?? 0) & ~(reached[i] ?? 0);
      if (bits === 0) continue;
      const open = free[i] ?? 0;
      for (let before = 0; bits !== before; bits |= ((bits << 1) | (bits >> 1)) & open) before = bits;
      reached[i] = (reached[i] ?? 0) | bits;
      if (y > 0) pending[i - 4] = (pending[i - 4] ?? 0) | (bits & (free[i - 4] ?? 0));
      next = Math.max(next, turnAll(board, forms, rows, at(forms, turn), y, bits));
    }
    y = next;
  }
}

/** A quick test that spares most places the real one. */
function cornered(width: number, x: number, y: number): boolean {
  const filled = (row: number): number => {
    const walled = row < 0 ? -1 : ((masks[row] ?? 0) << 1) | 1 | (-2 << width);
    return ((walled >> x) & 1) + ((walled >> (x + 2)) & 1);
  };
  return filled(y - 1) + filled(y + 1) >= 3;
}

function withBestSpin(board: Board, shape: Shape, form: Form, i: number, x: number): Placement {
  const y = i >> 2;
  const placement = pack(x, y, i & 3);
  if ((((turnedInto[i] ?? 0) >> x) & 1) === 0 || !cornered(board.width, x - form.left, y - form.bottom))
    return placement;
  const kick = ((kickedInto[i] ?? 0) >> x) & 1 ? FIFTH_KICK : 0;
  return withSpin(placement, spinOf(board, { piece: pieceAt(shape, placement), kick }, 'cw'));
}

/** Distinct by cells, each with the best spin that it can be entered with. */
export function placementsOf(board: Board, piece: Piece): Placement[] {
  const { shape } = piece;
  const forms = formsOf(shape);
  const stack = board.rows.length;
  const first = at(forms, piece.turn);
  const start = Math.min(piece.y + first.bottom, stack + AIR);
  const rows = Math.max(start, stack) + LIFT;
  survey(board, forms, rows);
  pending[4 * start + piece.turn] = (1 << (piece.x + first.left)) & (free[4 * start + piece.turn] ?? 0);
  flood(board, forms, rows, start);

  const found: Placement[] = [];
  for (let y = 0; y <= stack; y++) {
    for (let turn = forms.length - 1; turn >= 0; turn--) {
      const form = at(forms, turn);
      const i = 4 * y + turn;
      const twin = 4 * y + form.twin;
      let resting = (reached[i] ?? 0) & ~(y > 0 ? (free[i - 4] ?? 0) : 0);
      if (twin !== i) reached[twin] = (reached[twin] ?? 0) | resting;
      else
        for (; resting !== 0; resting &= resting - 1) {
          const x = 31 - Math.clz32(resting & -resting);
          found.push(shape.spins ? withBestSpin(board, shape, form, i, x) : pack(x, y, turn));
        }
    }
  }
  return found;
}
