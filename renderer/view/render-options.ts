import type { Piece } from '../../shared/rules/piece';
import type { Display } from '../../shared/stored/display-settings';

/** What decides how a cell is painted. */
export type CellStyle = Pick<Display, 'skin' | 'patterns'>;

/** Everything besides the match that changes how a well is drawn. */
export interface RenderOptions extends CellStyle {
  readonly chainPreview: boolean;
  /** A placement to outline. */
  readonly target?: Piece | null;
  /** The colour of the walls, in place of the skin's. */
  readonly wall?: string;
  /** Leaves out what is written in the well, which is too small to read. */
  readonly small?: boolean;
}
