// Cells drawn as parts of joined, rounded slabs. Each distinct look is painted once and then stamped.
import { DOWN, LEFT, RIGHT, UP } from '../../shared/rules/board';
import type { Point } from '../../shared/rules/ruleset';
import { colourAt } from './palette';

export type Finish = 'solid' | 'ghost';

/** Clockwise from the top left: the two sides that meet there, and the way to the corner in board cells. */
const CORNERS = [
  { across: LEFT, upright: UP, dx: -1, dy: 1 },
  { across: RIGHT, upright: UP, dx: 1, dy: 1 },
  { across: RIGHT, upright: DOWN, dx: 1, dy: -1 },
  { across: LEFT, upright: DOWN, dx: -1, dy: -1 },
] as const;

const FIRST_CORNER_BIT = 16;

/** A cell's four links, plus a bit for each corner that is filled in because four cells meet there. */
export function jointsAt(linksAt: (x: number, y: number) => number, x: number, y: number): number {
  const links = linksAt(x, y);
  return CORNERS.reduce((joints, { across, upright, dx, dy }, corner) => {
    const solid =
      links & across && links & upright && linksAt(x + dx, y) & upright && linksAt(x, y + dy) & across;
    return solid ? joints | (FIRST_CORNER_BIT << corner) : joints;
  }, links);
}

/** The cell's outline, `inset` from each open side, and `lip` more from an open bottom. */
function outline(size: number, joints: number, inset: number, lip: number, radius: number): Path2D {
  const path = new Path2D();
  CORNERS.forEach(({ across, upright, dx, dy }, corner) => {
    const edgeX = dx < 0 ? 0 : size;
    const edgeY = dy > 0 ? 0 : size;
    const innerX = edgeX - dx * inset;
    const innerY = edgeY + dy * (dy < 0 ? inset + lip : inset);
    const x = joints & across ? edgeX : innerX;
    const y = joints & upright ? edgeY : innerY;
    let points: Point[] = [[x, y]];
    const round = !(joints & (across | upright));
    if (round)
      points = [
        [x, y + dy * radius],
        [x, y],
        [x - dx * radius, y],
      ];
    else if (joints & across && joints & upright && !(joints & (FIRST_CORNER_BIT << corner)))
      points = [
        [edgeX, innerY],
        [innerX, innerY],
        [innerX, edgeY],
      ];
    if (corner % 2 === 1) points.reverse();
    const [first, middle, last] = points;
    if (round && first && middle && last) {
      path.lineTo(...first);
      path.arcTo(...middle, ...last, radius);
    } else for (const point of points) path.lineTo(...point);
  });
  return path;
}

function paint(size: number, colour: string, joints: number, finish: Finish): OffscreenCanvas {
  const sprite = new OffscreenCanvas(size, size);
  const context = sprite.getContext('2d');
  if (!context) return sprite;
  const part = (share: number): number => Math.max(1, Math.round(size * share));
  const gap = part(0.035);
  const radius = size * 0.17;
  context.fillStyle = colour;
  context.fill(outline(size, joints, gap, 0, radius));
  if (finish === 'ghost') {
    const line = part(0.07);
    context.globalCompositeOperation = 'destination-out';
    context.globalAlpha = 0.87;
    context.fill(outline(size, joints, gap + line, 0, Math.max(0, radius - line)));
    return sprite;
  }
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = 'rgb(0 0 0 / 0.36)';
  context.fillRect(0, 0, size, size);
  context.fillStyle = colour;
  context.fill(outline(size, joints, gap, part(0.08), radius));
  const margin = Math.round(size * 0.34);
  context.fillStyle = 'rgb(255 255 255 / 0.2)';
  context.beginPath();
  context.roundRect(margin, margin - part(0.03), size - 2 * margin, size - 2 * margin, size * 0.08);
  context.fill();
  return sprite;
}

/** Enough for every look at a few sizes; resizing the window would otherwise grow it without end. */
const MOST_SPRITES = 4000;
const sprites = new Map<number, OffscreenCanvas>();

export function slabSprite(size: number, colour: number, joints: number, finish: Finish): OffscreenCanvas {
  const key = ((size * 64 + colour) * 256 + joints) * 2 + (finish === 'ghost' ? 1 : 0);
  let sprite = sprites.get(key);
  if (!sprite) {
    if (sprites.size >= MOST_SPRITES) sprites.clear();
    sprite = paint(size, colourAt(colour), joints, finish);
    sprites.set(key, sprite);
  }
  return sprite;
}
