// The geometry of cells as parts of joined, rounded slabs.
import { DOWN, LEFT, RIGHT, UP } from '../../shared/rules/board';
import type { Point } from '../../shared/rules/ruleset';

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
export function outline(size: number, joints: number, inset: number, lip: number, radius: number): Path2D {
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
