import type { Ruleset } from '../rules/ruleset';
import { at } from '../util';
import tuned from './weights.json' with { type: 'json' };

/** What each feature is worth, for one unit of it. */
export interface Weights {
  // The stack.
  readonly height: number;
  /** The square of how far it reaches into the top rows. */
  readonly danger: number;
  /** Edges between filled and empty cells along rows. */
  readonly sideEdges: number;
  /** Empty cells with a filled one directly above; with one anywhere above; and the rows that have those. */
  readonly roofs: number;
  readonly holes: number;
  readonly holedRows: number;
  /** Holes that a piece could slide into. */
  readonly overhangs: number;
  /** Cells that must go before a hole is open. */
  readonly cover: number;
  /** Cells of shafts one column wide, the deeper counting more. */
  readonly wells: number;
  /** Steps between neighbouring columns, and their squares. */
  readonly bumps: number;
  readonly cliffs: number;
  /** Rows that are full but for the lowest column, and where that column is. */
  readonly wellDepth: number;
  readonly wellAtWall: number;
  readonly wellByWall: number;
  /** A slot for a T-spin that would clear this many rows. */
  readonly slot0: number;
  readonly slot1: number;
  readonly slot2: number;
  readonly backToBack: number;

  // The moves that led to it.
  /** The height of the piece's middle. */
  readonly landing: number;
  readonly attack: number;
  readonly rows: number;
  /** A clear that ends a run of back to back, or would. */
  readonly easyClear: number;
  /** Steps of a chain after the first. */
  readonly chain: number;
  /** A piece that could spin, placed without a full spin that clears. */
  readonly wastedSpin: number;
}

export type PlayStyle = keyof typeof tuned;

/** `npm run tune` writes these. */
export const WEIGHTS: Readonly<Record<PlayStyle, Weights>> = tuned;

/** Stacking for an attack is safe only with this many pieces in view, and room to do it in. */
const MIN_PIECES_TO_ATTACK = 3;

export function styleFor(
  { shapes, gravity, previews, hold, width, height }: Ruleset,
  attacking: boolean,
): PlayStyle {
  if (shapes.some(({ turns }) => at(turns, 0).length > 4)) return gravity === 'naive' ? 'survival' : 'large';
  if (!attacking || previews + Number(hold) < MIN_PIECES_TO_ATTACK || width < 8 || height < 16)
    return 'survival';
  return gravity === 'naive' ? 'attack' : gravity;
}
