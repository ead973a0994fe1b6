// A simple player for tests that must clear rows. It runs the engine beside the game, from the same seed.
import { BUTTON, type Button } from '../../shared/engine/inputs';
import { advance, createMatch, nextDeadline } from '../../shared/engine/match';
import { seatSetup, type Mode } from '../../shared/engine/setup';
import type { Match } from '../../shared/engine/state';
import { isBlocked, type Board } from '../../shared/rules/board';
import { resolveLock } from '../../shared/rules/lock';
import { canMove, dropped, moved, rotated, type Piece } from '../../shared/rules/piece';
import type { Ruleset } from '../../shared/rules/ruleset';

/** Edges between filled and empty cells, and buried cells. */
function roughness(board: Board) {
  let cost = 0;
  for (let y = 0; y <= board.rows.length; y++) {
    for (let x = 0; x <= board.width; x++) {
      const filled = isBlocked(board, x, y);
      if (filled !== isBlocked(board, x - 1, y)) cost += 3;
      if (filled !== isBlocked(board, x, y - 1)) cost += filled ? 22 : 4;
    }
  }
  return cost;
}

function bestButtons(rules: Ruleset, board: Board, spawned: Piece) {
  let best = { cost: Infinity, buttons: [] as Button[] };
  let turned: Piece | undefined = spawned;
  for (let pieces = 0; turned && pieces < 4; pieces++, turned = rotated(board, turned, 'cw')?.piece) {
    for (const [button, step] of [['left', -1] as const, ['right', 1] as const]) {
      for (let shifts = 0; canMove(board, turned, step * shifts, 0); shifts++) {
        const piece = dropped(board, moved(turned, step * shifts, 0));
        const { settled } = resolveLock(rules, board, piece);
        const cost = roughness(settled) + 4 * piece.y;
        if (cost < best.cost)
          best = { cost, buttons: [...Array(pieces).fill('cw'), ...Array(shifts).fill(button), 'hard'] };
      }
    }
  }
  return best.buttons;
}

export interface PlannedPiece {
  buttons: Button[];
  /** How long the clears that follow take. */
  waitMs: number;
}

/** What to press for each piece, under rules with a hard drop, until the game ends or `enough` says so. */
export function planGame(rules: Ruleset, mode: Mode, seed: number, enough: (match: Match) => boolean) {
  const match = createMatch({ rules, mode, seed, seats: [seatSetup()] });
  const [seat] = match.seats;
  const pieces: PlannedPiece[] = [];
  while (seat.piece && seat.status === 'playing' && !enough(match)) {
    const buttons = bestButtons(rules, seat.board, seat.piece);
    const { time } = match;
    const taps = buttons.flatMap((button) => [BUTTON[button], 0].map((held) => ({ time, seat: 0, held })));
    advance(match, taps, time);
    while (!seat.piece && match.phase !== 'over') advance(match, [], nextDeadline(match) + 1);
    pieces.push({ buttons, waitMs: Math.ceil((match.time - time) / 1000) });
  }
  return { pieces, match };
}
