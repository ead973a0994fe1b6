import type { Rectangle } from 'electron';
import { clamp } from '../shared/util';

export const MIN_SIZE = { width: 800, height: 600 } as const;
const FIRST_SIZE = { width: 1280, height: 800 } as const;

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Where the window opens: wholly on the monitor that showed most of it, or else centred on the primary one. */
export function placeOnScreen(
  saved: Rectangle | null,
  areas: readonly Rectangle[],
  primary: Rectangle,
): Rectangle {
  const home = saved
    ? areas
        .filter((area) => overlap(area, saved) > 0)
        .sort((a, b) => overlap(b, saved) - overlap(a, saved))[0]
    : undefined;
  const area = home ?? primary;
  const wanted = saved ?? FIRST_SIZE;
  const width = clamp(wanted.width, MIN_SIZE.width, area.width);
  const height = clamp(wanted.height, MIN_SIZE.height, area.height);
  const from = (home && saved) ?? {
    x: area.x + ((area.width - width) >> 1),
    y: area.y + ((area.height - height) >> 1),
  };
  return {
    x: clamp(from.x, area.x, area.x + area.width - width),
    y: clamp(from.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
