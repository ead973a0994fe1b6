import { botInputOf } from '../../shared/bot/bot-input';
import { fallenBy, movementOf, PRACTISED_PLAYER } from '../../shared/bot/movement';
import { type Path, pathForMoves, type PathStep, simplestFirst } from '../../shared/bot/pathfinding';
import { pieceAt } from '../../shared/bot/piece-masks';
import type { Move, SearchOptions } from '../../shared/bot/search';
import type { Match, Seat } from '../../shared/engine/state';
import { shapeAt } from '../../shared/rules/dealt-shapes';
import type { Piece } from '../../shared/rules/piece';
import { enteringPiece } from '../../shared/rules/spawn-position';
import type { Bot } from './bot-api';

export interface Hint {
  readonly piece: Piece;
  /** From where the piece is now; a drop follows. */
  readonly steps: readonly (PathStep | 'hold')[];
}

/** The way to the first of these moves that the piece can still make. */
export function hintFrom(match: Match, seat: Seat, piece: Piece, moves: readonly Move[]): Hint | null {
  const { rules } = match.setup;
  const movement = movementOf(match, seat, PRACTISED_PLAYER);
  const { board, spin, entryRandom } = seat;
  const first = moves[0];
  if (!first) return null;
  const shape = shapeAt(rules, first.shape);
  const start = first.hold
    ? {
        piece: fallenBy(board, enteringPiece(rules, shape, { ...entryRandom }), movement.fall),
        spin: 'none' as const,
      }
    : { piece, spin };
  // Not everyone has a button for the 180° turn, so it is shown only where nothing else gets there.
  function* paths(): Generator<Path> {
    yield* simplestFirst(board, start, { ...movement, halfTurns: false }, true);
    if (movement.halfTurns) yield* simplestFirst(board, start, movement, true);
  }
  const path = pathForMoves(paths(), moves);
  const steps = path?.legs.map(({ step }) => step) ?? [];
  return path && { piece: pieceAt(shape, path.placement), steps: first.hold ? ['hold', ...steps] : steps };
}

/** Returns the hint for a seat as it stands. The search is asked once a piece, and calls `answered` when it is done. */
export function createHinter(
  bot: Bot,
  options: SearchOptions,
  answered: () => void,
): (match: Match, seat: Seat) => Hint | null {
  let asked: { readonly about: readonly unknown[]; moves: readonly Move[] } = { about: [], moves: [] };
  let last: { readonly piece: Piece; readonly moves: readonly Move[]; readonly hint: Hint | null } | null =
    null;
  return (match, seat) => {
    const { piece } = seat;
    if (!piece || seat.status !== 'playing') return null;
    const about = [seat.board, seat.queue, seat.holdUsed];
    if (about.some((part, index) => part !== asked.about[index])) {
      // If the player holds as advised, the hint stays valid.
      const followed = about[0] === asked.about[0] && seat.holdUsed && asked.moves[0]?.hold;
      const moves = followed
        ? asked.moves.filter(({ hold }) => hold).map((move) => ({ ...move, hold: false }))
        : [];
      const question = (asked = { about, moves });
      if (!followed)
        void bot.search(botInputOf(match, seat, piece, PRACTISED_PLAYER), options, 0).then((answer) => {
          question.moves = [...answer];
          answered();
        });
    }
    if (last?.piece !== piece || last.moves !== asked.moves)
      last = { piece, moves: asked.moves, hint: hintFrom(match, seat, piece, asked.moves) };
    return last.hint;
  };
}
