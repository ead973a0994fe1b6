// The arc that an attack follows across the screen.
import { range } from '../../shared/util';
import { SIDE_ROOM } from './well-frame';

/** In CSS pixels from the window's top left. */
export type FlightPoint = readonly [x: number, y: number];

type Box = Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>;

const STEPS = 14;
/** Attacks fly low, as a share of the way down a well, so that they stay clear of the piece and the previews. */
const START_DOWN = 0.72;
const END_DOWN = 0.88;

/** From the middle of one well, `columns` wide, to the foot of another's left wall, where waiting garbage shows. */
export function flightPath(from: Box, to: Box, columns: number): FlightPoint[] {
  const cell = to.width / (columns + 2 * SIDE_ROOM);
  const [x0, y0] = [from.left + from.width / 2, from.top + from.height * START_DOWN];
  const [x1, y1] = [to.left + (SIDE_ROOM * cell) / 2, to.top + to.height * END_DOWN];
  const lift = Math.min(0.3 * Math.hypot(x1 - x0, y1 - y0), 0.2 * Math.max(from.height, to.height));
  return range(0, STEPS).map((step) => {
    const share = step / STEPS;
    return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share - 4 * lift * share * (1 - share)];
  });
}
