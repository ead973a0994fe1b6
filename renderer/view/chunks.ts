// Bits of cells that fly, turn and shrink.
import { type Grid, pixelX, pixelY } from './draw-cells';

/** Lengths are in cells, and speeds in cells over the chunk's whole life. */
export interface Chunk {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  /** Radians over its life. */
  readonly spin: number;
  readonly size: number;
  readonly colour: string;
  readonly delayMs: number;
}

export interface Flight {
  readonly ms: number;
  /** How many cells a chunk that starts at rest would fall. */
  readonly fall: number;
  /** The well's, whose walls the chunks bounce off. */
  readonly width: number;
}

/** Folds a position back between 0 and `limit`, as if it bounced off both. */
const bounced = (position: number, limit: number): number =>
  limit - Math.abs((Math.abs(position) % (2 * limit)) - limit);

export function drawChunks(
  grid: Grid,
  chunks: readonly Chunk[],
  { ms, fall, width }: Flight,
  elapsed: number,
): void {
  const { context, cell } = grid;
  for (const { x, y, delayMs, dx, dy, spin, size, colour } of chunks) {
    const age = (elapsed - delayMs) / ms;
    const height = y + dy * age - fall * age * age;
    if (age < 0 || age >= 1 || height < size / 2) continue;
    const side = cell * size * (1 - age * age);
    context.translate(pixelX(grid, bounced(x + dx * age, width)), pixelY(grid, height));
    context.rotate(spin * age);
    context.fillStyle = colour;
    context.fillRect(-side / 2, -side / 2, side, side);
    context.resetTransform();
  }
}
