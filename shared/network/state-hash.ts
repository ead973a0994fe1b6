import type { Match } from '../engine/state';

/** 32-bit FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c_9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x0100_0193);
  return hash >>> 0;
}

/** A hash of what the seats have done, for finding that two machines have played them differently. */
export function stateHash({ seats, wins }: Match, hashed: readonly number[]): number {
  const figures = seats
    .filter(({ index }) => hashed.includes(index))
    .map(({ board, piece, queue, hold, waiting, tally, outAt }) => [
      board.rows.map(({ mask }) => mask),
      piece && [piece.x, piece.y, piece.turn],
      queue,
      hold,
      waiting,
      [tally.score, tally.pieces, tally.attack, outAt],
    ]);
  return hashOf(JSON.stringify([wins, figures]));
}
