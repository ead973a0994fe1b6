// Scores one move. A move that clears or reaches the top goes through the real rules; any other only adds its cells.
import { surgeCharge } from '../rules/attack';
import { type Board, bombOf, colourOf, GARBAGE, NO_BOMB, type Row } from '../rules/board';
import { type ClearStep, countCellsGone } from '../rules/clears';
import { resolveLock } from '../rules/lock';
import type { Piece } from '../rules/piece';
import type { Ruleset, Shape } from '../rules/ruleset';
import { awardsFor } from '../rules/scoring';
import { type Streak, streakAfter } from '../rules/streak';
import { at } from '../util';
import { evaluate, evaluateBombs } from './evaluation';
import type { Movement } from './movement';
import { columnIn, masksOf, pieceAt, type Placement, rowIn, spinIn, turnIn } from './piece-masks';
import type { Weights } from './weights';

/** A position in the search. */
export interface SearchState {
  readonly board: Board;
  readonly streak: Streak;
  /** Rows of garbage that have not been cancelled. */
  readonly threat: number;
  /** What the moves to here were worth. */
  readonly reward: number;
}

export interface MoveScore {
  /** Of the move itself, and of the stack that it leaves. */
  reward: number;
  worth: number;
  hash: number;
  /** Whether it empties the well, where that is the goal. */
  done: boolean;
}

export interface MoveScorer {
  /** The answer is overwritten by the next call. */
  readonly move: (from: SearchState, shape: Shape, placement: Placement) => MoveScore;
  /** Nodes so far. */
  readonly spent: () => number;
}

/** Lower than the value of any move that does not end the game. */
export const GAME_OVER_VALUE = -1e9;
/** A clear costs about this many plain nodes to work out; more for each step of flood fill. */
const CLEAR_NODES = 3;
const FLOOD_NODES = 8;

/** A surge is kept for later only up to this many rows, so that in the end it is sent. */
const MAX_CHARGE_KEPT = 8;

const rows = new Int32Array(200);
/** For each row, a bit for each bomb. */
const bombs = new Int32Array(200);

function load({ rows: source }: Board): number {
  for (let y = 0; y < source.length; y++) rows[y] = source[y]?.mask ?? 0;
  return source.length;
}

function bombsIn({ cells }: Row): number {
  let mask = 0;
  for (let x = 0; x < cells.length; x++) if (bombOf(cells[x] ?? 0) !== NO_BOMB) mask |= 1 << x;
  return mask;
}

function countGarbageGone({ before, gone }: ClearStep): number {
  let count = 0;
  before.rows.forEach(({ cells }, y) => {
    for (let bits = gone[y] ?? 0; bits !== 0; bits &= bits - 1)
      if (colourOf(cells[31 - Math.clz32(bits & -bits)] ?? 0) === GARBAGE) count++;
  });
  return count;
}

/** Whether nothing lies above the piece, so that a plain drop puts it there. */
export function isDrop(board: Board, shape: Shape, placement: Placement): boolean {
  const form = at(masksOf(shape), turnIn(placement));
  for (let y = rowIn(placement), columns = 0; y < board.rows.length; y++) {
    if ((board.rows[y]?.mask ?? 0) & columns) return false;
    columns |= (form.rows[y - rowIn(placement)] ?? 0) << columnIn(placement);
  }
  return spinIn(placement) === 'none';
}

export function stateAfter(
  rules: Ruleset,
  from: SearchState,
  piece: Piece,
  placement: Placement,
  reward: number,
): SearchState {
  const { settled, steps } = resolveLock(rules, from.board, piece);
  const spin = spinIn(placement);
  const sent = awardsFor(rules, from.streak, steps, spin).reduce((sum, { attack }) => sum + attack, 0);
  return {
    board: settled,
    streak: streakAfter(rules, from.streak, steps, spin),
    threat: Math.max(0, from.threat - sent),
    reward,
  };
}

export function createMoveScorer(rules: Ruleset, w: Weights, tucks: boolean, { fall }: Movement): MoveScorer {
  const { width, height, shapes } = rules;
  const evalRules = { width, height, fall, spins: tucks && w.slot2 > 0 && shapes.some(({ spins }) => spins) };
  const full = (1 << width) - 1;
  const score: MoveScore = { reward: 0, worth: 0, hash: 0, done: false };
  /** The bombs of the position that moves were last tried from. */
  let known: { readonly board: Board; readonly bombs: readonly number[] } | null = null;
  let spent = 0;

  function conclude(count: number, { threat, streak }: Pick<SearchState, 'threat' | 'streak'>): MoveScore {
    const charge = Math.min(MAX_CHARGE_KEPT, surgeCharge(rules.attack, streak));
    let hash = Math.min(1, streak.difficult) + charge;
    for (let y = 0; y < count; y++) hash = Math.imul(hash ^ (hash >>> 15) ^ (rows[y] ?? 0), 0x2c1b3c6d);
    score.worth = (streak.difficult ? w.backToBack : 0) + w.charge * charge;
    if (rules.bombs) {
      for (let y = 0; y < count; y++) hash = Math.imul(hash ^ (hash >>> 15) ^ (bombs[y] ?? 0), 0x2c1b3c6d);
      score.worth += evaluateBombs(rows, bombs, count, width, w);
    }
    score.hash = hash;
    score.worth += evaluate(rows, count, threat, evalRules, w);
    return score;
  }

  function byTheRules(from: SearchState, shape: Shape, placement: Placement): MoveScore {
    const { settled, steps, toppedOut } = resolveLock(rules, from.board, pieceAt(shape, placement));
    const spin = spinIn(placement);
    const streak = streakAfter(rules, from.streak, steps, spin);
    let sent = 0;
    for (const award of awardsFor(rules, from.streak, steps, spin)) {
      sent += award.attack;
      score.reward += w.rows * award.rows + w.chain * (award.step - 1);
    }
    score.reward += w.attack * sent + (toppedOut ? 2 * GAME_OVER_VALUE : 0);
    if (steps.length > 0 && !streak.difficult) score.reward += w.easyClear;
    if (steps.length > 0 && spin === 'full' && evalRules.spins) score.reward -= w.wastedSpin;
    score.done = w.emptyWell > 0 && settled.rows.length === 0;
    if (score.done) score.reward += w.emptyWell;
    if (rules.bombs) {
      for (const step of steps)
        score.reward += w.cells * countCellsGone(step) + w.garbage * countGarbageGone(step);
      bombs.set(settled.rows.map(bombsIn));
    }
    spent += CLEAR_NODES + (rules.gravity === 'naive' ? 0 : FLOOD_NODES * steps.length);
    return conclude(load(settled), { streak, threat: Math.max(0, from.threat - sent) });
  }

  /** Loads the bombs of a board with a piece on it. */
  function loadBombs(board: Board, added: Int32Array, x: number, y: number): void {
    if (known?.board !== board) known = { board, bombs: board.rows.map(bombsIn) };
    for (let row = Math.max(board.rows.length, y + added.length) - 1; row >= 0; row--)
      bombs[row] = row < known.bombs.length ? (known.bombs[row] ?? 0) : 0;
    for (let row = 0; row < added.length; row++)
      bombs[y + row] = (bombs[y + row] ?? 0) | ((added[row] ?? 0) << x);
  }

  return {
    spent: () => spent,
    move(from, shape, placement) {
      const form = at(masksOf(shape), turnIn(placement));
      const cells = form.rows;
      const [x, y] = [columnIn(placement), rowIn(placement)];
      const count = load(from.board);
      if (rules.bombs) loadBombs(from.board, form.bombs, x, y);
      let special = y + cells.length > height;
      for (let row = 0; row < cells.length; row++) {
        const mask = (y + row < count ? (rows[y + row] ?? 0) : 0) | ((cells[row] ?? 0) << x);
        rows[y + row] = mask;
        special ||= mask === full && (!rules.bombs || bombs[y + row] !== 0);
      }
      spent++;
      score.done = false;
      score.reward = w.landing * (y + cells.length / 2) + (shape.spins && evalRules.spins ? w.wastedSpin : 0);
      return special ? byTheRules(from, shape, placement) : conclude(Math.max(count, y + cells.length), from);
    },
  };
}
