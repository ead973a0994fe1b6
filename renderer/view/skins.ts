// How a cell is painted. Each distinct cell is painted once and cached as a sprite.
import { NO_BOMB } from '../../shared/rules/board';
import { paintBomb } from './bomb-picture';
import { outline } from './cell-outline';
import { colourAt, INK } from './palette';
import { drawMark } from './patterns';
import type { CellStyle } from './render-options';

/** The last two are plain white and black, to lay over a solid cell. */
const VARIANTS = ['solid', 'ghost', 'light', 'shade'] as const;
export type CellVariant = (typeof VARIANTS)[number];

interface Brush {
  readonly context: OffscreenCanvasRenderingContext2D;
  /** Fills the cell's outline, inset by fractions of a cell from its open sides and further from its bottom. */
  readonly fill: (colour: string, inset?: number, lip?: number) => void;
}

interface Skin {
  /** Shares of a cell. */
  readonly radius: number;
  readonly ghostLine: number;
  readonly paint: (brush: Brush, colour: string, hasBomb: boolean) => void;
  /** The colours of a subtle and of a bold mark. */
  readonly marks: (colour: string) => readonly [string, string];
  readonly well: string;
  readonly wall: string;
}

const mix = (colour: string, share: number, other: string): string =>
  `color-mix(in srgb, ${colour} ${share}%, ${other})`;

export const SKIN: Readonly<Record<CellStyle['skin'], Skin>> = {
  slab: {
    radius: 0.17,
    ghostLine: 0.07,
    paint({ context, fill }, colour) {
      fill(mix(colour, 64, 'black'));
      context.globalCompositeOperation = 'source-atop';
      fill(colour, 0, 0.08);
    },
    marks: (colour) => [mix(colour, 63, 'black'), INK],
    well: '#0b0d14',
    wall: '#565f80',
  },
  glow: {
    radius: 0.3,
    ghostLine: 0.04,
    paint({ fill }, colour, hasBomb) {
      fill(mix(colour, 80, 'white'));
      // A black bomb would be lost in a dark cell.
      if (hasBomb) return;
      fill(mix(colour, 66, '#0a0818'), 0.07);
      fill(mix(colour, 42, '#0a0818'), 0.14);
    },
    marks: (colour) => [mix(colour, 90, 'white'), 'white'],
    well: '#0a0818',
    wall: '#5b4aa0',
  },
  flat: {
    radius: 0,
    ghostLine: 0.11,
    paint: ({ fill }, colour) => fill(`oklch(from ${colour} max(l, 0.7) calc(c * 1.4) h)`, 0.02),
    marks: (colour) => [mix(colour, 50, 'black'), 'black'],
    well: '#000000',
    wall: '#ffffff',
  },
};

function paint(
  { skin: name, patterns }: CellStyle,
  size: number,
  index: number,
  joints: number,
  variant: CellVariant,
  bomb: number,
): ImageBitmap {
  const sprite = new OffscreenCanvas(size, size);
  // `willReadFrequently` keeps the canvas off the GPU, which makes a sprite several times quicker to make.
  const context = sprite.getContext('2d', { willReadFrequently: true });
  if (!context) throw new TypeError('This machine cannot draw on a canvas');
  const skin = SKIN[name];
  const colour = colourAt(index);
  const part = (share: number): number => (share === 0 ? 0 : Math.max(1, Math.round(size * share)));
  const fill: Brush['fill'] = (style, inset = 0, lip = 0) => {
    context.fillStyle = style;
    context.fill(
      outline(
        size,
        joints,
        part(0.035) + part(inset),
        part(lip),
        Math.max(0, size * skin.radius - part(inset)),
      ),
    );
  };
  if (variant === 'light' || variant === 'shade') fill(variant === 'light' ? 'white' : 'black');
  else if (variant === 'ghost') {
    fill(colour);
    context.globalCompositeOperation = 'destination-out';
    fill('rgb(0 0 0 / 0.87)', skin.ghostLine);
  } else {
    skin.paint({ context, fill }, colour, bomb !== NO_BOMB);
    const bold = patterns === 'bold';
    context.fillStyle = context.strokeStyle = skin.marks(colour)[bold ? 1 : 0];
    if (patterns !== 'off' && bomb === NO_BOMB)
      drawMark(context, index, size / 2, size * 0.47, size * (bold ? 0.46 : 0.36));
  }
  if (bomb !== NO_BOMB) paintBomb(context, size, bomb, variant === 'ghost');
  return sprite.transferToImageBitmap();
}

/** Enough for every cell at a few sizes; resizing the window would otherwise grow it without end. */
const MAX_SPRITES = 3000;
const sprites = new Map<number, ImageBitmap>();
let painted: CellStyle | null = null;

export function spriteOf(
  style: CellStyle,
  size: number,
  colour: number,
  joints: number,
  variant: CellVariant,
  bomb = NO_BOMB,
): ImageBitmap {
  if (sprites.size >= MAX_SPRITES || style.skin !== painted?.skin || style.patterns !== painted.patterns) {
    for (const old of sprites.values()) old.close();
    sprites.clear();
  }
  painted = style;
  const key = (((size * 64 + colour) * 256 + joints) * 4 + VARIANTS.indexOf(variant)) * 8 + bomb;
  let sprite = sprites.get(key);
  if (!sprite) sprites.set(key, (sprite = paint(style, size, colour, joints, variant, bomb)));
  return sprite;
}
