import { expect, test } from 'vitest';
import { matchLayout, type SeatBox } from '../../renderer/view/match-layout';
import { flightPath } from '../../renderer/view/flight-path';
import { range } from '../../shared/util';

const USUAL = { width: 10, height: 20, headroom: 2 };
const FRAMES = [
  USUAL,
  { width: 12, height: 24, headroom: 4 },
  { width: 4, height: 40, headroom: 2 },
  { width: 20, height: 8, headroom: 2 },
];

/** What is left of a window, once `taken` rem of its height have gone to titles and prompts. */
function roomOf(width: number, height: number, scale = 1, taken = 6.4) {
  const rem = Math.min(height / 42, width / 56) * scale;
  return { width: width - 1.2 * rem, height: height - taken * rem, rem };
}

const seatsOf = (count: number, large: number) => range(1, count).map((seat) => seat <= large);

const overlap = (a: SeatBox, b: SeatBox) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

test.each([
  ['800×600', roomOf(800, 600)],
  ['a replay at 800×600 and 120%', roomOf(800, 600, 1.2, 13)],
  ['ultrawide', roomOf(3440, 1440)],
])('every mix of seats and wells fits %s, with no seat on another', (_, room) => {
  for (const frame of FRAMES)
    for (const count of range(2, 8))
      for (const large of count === 2 ? [2] : [...range(1, Math.min(4, count)), count]) {
        const boxes = matchLayout(frame, seatsOf(count, large), room);
        const faults = boxes.filter(
          (box) =>
            Math.min(
              box.left,
              box.top,
              room.width - box.left - box.width,
              room.height - box.top - box.height,
            ) < -1 ||
            box.cell * (frame.height + frame.headroom) > box.height - box.head - box.foot ||
            boxes.some((other) => other !== box && overlap(box, other)),
        );
        expect(faults, `${large} of ${count}, ${frame.width} wide`).toEqual([]);
      }
});

test.each([
  ['two seats', 2, 2, roomOf(1280, 800), 'full', 27, 0],
  ['one person and seven CPUs', 8, 1, roomOf(1280, 800), 'full', 25, 11],
  ['four people', 4, 4, roomOf(1280, 800), 'slim', 21, 0],
  ['four people and four CPUs', 8, 4, roomOf(1280, 800), 'slim', 17, 7],
  ['four people and four CPUs', 8, 4, roomOf(1920, 1080), 'slim', 26, 10],
  ['eight that are only watched', 8, 8, roomOf(1920, 1080), 'slim', 14, 0],
])('%s (%i seats, %i large) have cells that can be read', (_, count, large, room, size, cell, smallCell) => {
  const boxes = matchLayout(USUAL, seatsOf(count, large), room);
  for (const box of boxes.slice(0, large))
    expect([box.size, box.cell >= cell], `${box.cell} px`).toEqual([size, true]);
  for (const box of boxes.slice(large)) {
    expect(box.size).toBe('small');
    expect(box.cell).toBeGreaterThanOrEqual(smallCell);
    expect(box.cell).toBeLessThan(0.7 * boxes[0].cell);
  }
});

test('any seats can be the large ones, and they keep their order from left to right', () => {
  const boxes = matchLayout(USUAL, [false, true, false, false, true, true], roomOf(1280, 800));
  expect(boxes.map(({ size }) => size)).toEqual(['small', 'slim', 'small', 'small', 'slim', 'slim']);
  expect(boxes[1].left).toBeLessThan(boxes[4].left);
  expect(boxes[4].left).toBeLessThan(boxes[5].left);
});

test('an attack flies from inside one well to the nearer wall of another, below their upper halves', () => {
  const well = (left: number) => ({ left, top: 100, width: 228, height: 446 });
  const path = flightPath(well(0), well(900));
  expect([path[0][0], path.at(-1)[0]]).toEqual([114, 900]);
  expect(flightPath(well(900), well(0)).at(-1)[0]).toBe(228);
  for (const [, y] of path) expect(y).toBeGreaterThan(100 + 223);
});
