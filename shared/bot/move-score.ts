// Scores one move. A move that clears or reaches the top goes through the real rules; any other only adds its cells.
import type { Board } from '../rules/board';
import { resolveLock } from '../rules/lock';
import type { Piece } from '../rules/piece';
import type { Ruleset, Shape } from '../rules/ruleset';
import { awardsFor } from '../rules/scoring';
import { type Streak, streakAfter } from '../rules/streak';
import { at } from '../util';
import { evaluate } from './evaluation';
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

const rows = new Int32Array(200);

function load({ rows: source }: Board): number {
  for (let y = 0; y < source.length; y++) rows[y] = source[y]?.mask ?? 0;
  return source.length;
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

export function createMoveScorer(rules: Ruleset, w: Weights, tucks: boolean): MoveScorer {
  const { width, height, shapes } = rules;
  const evalRules = { width, height, spins: tucks && w.slot2 > 0 && shapes.some(({ spins }) => spins) };
  const full = (1 << width) - 1;
  const score: MoveScore = { reward: 0, worth: 0, hash: 0 };
  let spent = 0;

  function conclude(count: number, { threat, streak }: Pick<SearchState, 'threat' | 'streak'>): MoveScore {
    let hash = Math.min(1, streak.difficult);
    for (let y = 0; y < count; y++) hash = Math.imul(hash ^ (hash >>> 15) ^ (rows[y] ?? 0), 0x2c1b3c6d);
    score.hash = hash;
    score.worth = evaluate(rows, count, threat, evalRules, w) + (streak.difficult ? w.backToBack : 0);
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
    spent += CLEAR_NODES + (rules.gravity === 'naive' ? 0 : FLOOD_NODES * steps.length);
    return conclude(load(settled), { streak, threat: Math.max(0, from.threat - sent) });
  }

  return {
    spent: () => spent,
    move(from, shape, placement) {
      const cells = at(masksOf(shape), turnIn(placement)).rows;
      const [x, y] = [columnIn(placement), rowIn(placement)];
      const count = load(from.board);
      let special = y + cells.length > height;
      for (let row = 0; row < cells.length; row++) {
        const mask = (y + row < count ? (rows[y + row] ?? 0) : 0) | ((cells[row] ?? 0) << x);
        rows[y + row] = mask;
        special ||= mask === full;
      }
      spent++;
      score.reward = w.landing * (y + cells.length / 2) + (shape.spins && evalRules.spins ? w.wastedSpin : 0);
      return special ? byTheRules(from, shape, placement) : conclude(Math.max(count, y + cells.length), from);
    },
  };
}
