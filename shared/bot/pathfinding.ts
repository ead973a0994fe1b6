// The buttons that take a piece to a placement, found by trying them on the real rules.
import type { Board } from '../rules/board';
import { canMove, dropDistance, lowestRow, moved, type Piece, rotated, slideDistance } from '../rules/piece';
import type { Rotation } from '../rules/ruleset';
import { type Spin, spinOf } from '../rules/spins';
import { type Movement, UNHURRIED } from './movement';
import { type Placement, placementOf } from './piece-masks';
import type { Move } from './search';

/** Each is one press. `down` is a soft drop part of the way and `floor` all of it; a slide is held to the wall. */
export type PathStep = 'left' | 'right' | Rotation | 'slide-left' | 'slide-right' | 'floor' | 'down';

const TAPS: readonly PathStep[] = ['cw', 'ccw', 'left', 'right'];
export const SLIDES: readonly PathStep[] = ['slide-left', 'slide-right'];

const DROPS: readonly (readonly PathStep[])[] = [[], ['floor'], ['floor', 'down']];

export interface PathLeg {
  readonly step: PathStep;
  /** Where the step leaves the piece. */
  readonly piece: Piece;
}

/** The legs, and then a drop. */
export interface Path {
  readonly placement: Placement;
  readonly legs: readonly PathLeg[];
}

interface Place {
  readonly piece: Piece;
  readonly spin: Spin;
}

/** Higher above the stack than this, one row is as good as another. */
const AIR = 3;

function fallen(board: Board, place: Place, most: number): Place {
  const rows = most > 0 ? Math.min(most, dropDistance(board, place.piece)) : 0;
  return rows === 0 ? place : { piece: moved(place.piece, 0, -rows), spin: 'none' };
}

/** `place` itself if the step does nothing. */
function stepped(board: Board, place: Place, step: PathStep): Place {
  const { piece } = place;
  if (step === 'floor') return fallen(board, place, board.ceiling);
  if (step === 'down') return fallen(board, place, Math.max(1, lowestRow(piece) - board.rows.length - AIR));
  if (step === 'cw' || step === 'ccw' || step === 'half') {
    const turned = rotated(board, piece, step);
    return turned ? { piece: turned.piece, spin: spinOf(board, turned, step) } : place;
  }
  const direction = step.endsWith('left') ? -1 : 1;
  const most = step.startsWith('slide') ? board.width : 1;
  const columns = slideDistance(board, piece, direction, most);
  return columns === 0 ? place : { piece: moved(piece, direction * columns, 0), spin: 'none' };
}

const keyOf = ({ piece: { x, y, turn }, spin }: Place): number =>
  ((((y + 16) << 6) | (x + 16)) << 5) | (turn << 3) | (spin === 'none' ? 0 : spin === 'mini' ? 1 : 2);

/** A shortest path to each placement, nearest first. `start` is where the piece is at the first press. */
export function* pathsFrom(
  board: Board,
  start: Place,
  steps: readonly PathStep[],
  { fall, landingLocks }: Movement = UNHURRIED,
): Generator<Path> {
  const queue = [{ place: start, legs: [] as readonly PathLeg[] }];
  const visited = new Set([keyOf(start)]);
  const found = new Set<Placement>();
  for (const { place, legs } of queue) {
    const rest = fallen(board, place, board.ceiling);
    const placement = placementOf(rest.piece, rest.spin);
    if (!found.has(placement)) yield { placement, legs };
    found.add(placement);
    if (landingLocks && !canMove(board, place.piece, 0, -1)) continue;
    for (const step of steps) {
      const after = stepped(board, place, step);
      const next = after === place ? place : fallen(board, after, fall);
      if (visited.has(keyOf(next))) continue;
      visited.add(keyOf(next));
      queue.push({ place: next, legs: [...legs, { step, piece: next.piece }] });
    }
  }
}

/** The path to the first reachable placement in `wanted`. */
export function bestPath(paths: Iterable<Path>, wanted: readonly Placement[]): Path | null {
  let best: Path | null = null;
  let bestRank = wanted.length;
  for (const path of paths) {
    const rank = wanted.indexOf(path.placement);
    if (rank >= 0 && rank < bestRank) [best, bestRank] = [path, rank];
    if (bestRank === 0) break;
  }
  return best;
}

/** The path to the best reachable move in `moves`, among those that use hold as the first move does. */
export const pathForMoves = (paths: Iterable<Path>, moves: readonly Move[]): Path | null =>
  bestPath(
    paths,
    moves.filter(({ hold }) => hold === moves[0]?.hold).map(({ placement }) => placement),
  );

/**
 * Paths of taps, and then those with soft drops, which are slower to find and to play. `slides` allows a direction
 * to be held to the wall, where the piece does not fall meanwhile.
 */
export function* simplestFirst(
  board: Board,
  start: Place,
  movement: Movement,
  slides = false,
): Generator<Path> {
  const steps: PathStep[] = [...TAPS];
  if (slides && movement.fall === 0) steps.push(...SLIDES);
  if (movement.halfTurns) steps.push('half');
  // Under gravity no player can stop a soft drop on a chosen row.
  for (const drops of movement.fall > 0 ? DROPS.slice(0, -1) : DROPS)
    yield* pathsFrom(board, start, [...steps, ...drops], movement);
}
