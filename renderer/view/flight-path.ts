// The arc that an attack follows across the screen.
import { range } from '../../shared/util';

/** In CSS pixels from the window's top left. */
export type FlightPoint = readonly [x: number, y: number];

type Box = Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>;

const STEPS = 14;
/** Attacks fly low, as a share of the way down a well, so that they stay clear of the piece and the previews. */
const START_DOWN = 0.72;
const END_DOWN = 0.88;

/** From the middle of one well to the nearer wall of another, so that it never covers its target's stack. */
export function flightPath(from: Box, to: Box): FlightPoint[] {
  const [x0, y0] = [from.left + from.width / 2, from.top + from.height * START_DOWN];
  const [x1, y1] = [
    x0 > to.left + to.width / 2 ? to.left + to.width : to.left,
    to.top + to.height * END_DOWN,
  ];
  const lift = Math.min(0.3 * Math.hypot(x1 - x0, y1 - y0), 0.2 * Math.max(from.height, to.height));
  return range(0, STEPS).map((step) => {
    const share = step / STEPS;
    return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share - 4 * lift * share * (1 - share)];
  });
}
