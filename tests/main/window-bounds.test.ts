import { expect, test } from 'vitest';
import { placeOnScreen } from '../../main/window-bounds';

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });
const PRIMARY = box(0, 30, 1920, 1050);
const LEFT = box(-1280, 0, 1280, 720);

test.each([
  ['a first window is centred', null, box(320, 155, 1280, 800)],
  ['one on the primary monitor stays', box(10, 40, 900, 700), box(10, 40, 900, 700)],
  ['one on another monitor stays', box(-1200, 10, 900, 700), box(-1200, 10, 900, 700)],
  ['one whose monitor has gone is centred', box(3000, 0, 1000, 650), box(460, 230, 1000, 650)],
  ['one over an edge is pulled in', box(1800, 900, 900, 700), box(1020, 380, 900, 700)],
  ['one under the menu bar comes down', box(10, 0, 900, 700), box(10, 30, 900, 700)],
  ['one across two goes where most of it was', box(-600, 10, 900, 700), box(-900, 10, 900, 700)],
  ['one too large shrinks', box(0, 0, 3840, 2160), PRIMARY],
  ['one too small grows', box(10, 40, 1, 1), box(10, 40, 800, 600)],
])('%s', (_, saved, placed) => {
  expect(placeOnScreen(saved, [PRIMARY, LEFT], PRIMARY)).toEqual(placed);
});

test.each([
  [box(0, 0, 1024, 768), box(0, 0, 1024, 768)],
  [box(0, 20, 640, 460), box(0, 20, 800, 600)],
])('on the small monitor %j the title bar stays in reach', (area, placed) => {
  expect(placeOnScreen(null, [area], area)).toEqual(placed);
});
