// A pad and a keyboard, with some of their controls lit.
import type { VNode } from 'preact';
import { KEY_ROWS } from '../../input/key-rows';

interface Props {
  readonly lit: readonly string[];
}

type Box = readonly [x: number, y: number, width: number, height: number, radius: number];

const round = (x: number, y: number, radius: number): Box => [
  x - radius,
  y - radius,
  2 * radius,
  2 * radius,
  radius,
];

// prettier-ignore
const PAD_CONTROLS: Readonly<Record<string, Box>> = {
  l2: [17, 0, 13, 4, 2], r2: [70, 0, 13, 4, 2], l1: [14, 5.5, 19, 4, 2], r1: [67, 5.5, 19, 4, 2],
  up: [19, 18, 6, 6, 1.2], down: [19, 30, 6, 6, 1.2], left: [13, 24, 6, 6, 1.2], right: [25, 24, 6, 6, 1.2],
  north: round(78, 20.5, 3.4), south: round(78, 33.5, 3.4), west: round(71.5, 27, 3.4), east: round(84.5, 27, 3.4),
  select: [40, 22, 7, 3.5, 1.75], start: [53, 22, 7, 3.5, 1.75],
};

const STICKS = [
  { stick: 'stick', click: 'l3', x: 38 },
  { stick: 'stick2', click: 'r3', x: 62 },
];

export function PadPicture({ lit }: Props): VNode {
  const shape = (key: string, [x, y, width, height, rx]: Box, on: boolean): VNode => (
    <rect key={key} {...{ x, y, width, height, rx }} data-lit={on} />
  );
  return (
    <svg class="device-picture" viewBox="0 0 100 68" aria-hidden>
      <path d="M22 11h56q14 0 17 14l4.5 28q1.5 14-11 14-6 0-10-7l-4-7h-49l-4 7q-4 7-10 7-12.5 0-11-14L5 25q3-14 17-14z" />
      {Object.entries(PAD_CONTROLS).map(([control, box]) => shape(control, box, lit.includes(control)))}
      {STICKS.map(({ stick, click, x }) => {
        const push = (way: string): number => (lit.includes(`${stick}-${way}`) ? 2 : 0);
        const box = round(x + push('right') - push('left'), 42 + push('down') - push('up'), 5.5);
        return shape(
          stick,
          box,
          lit.some((control) => control === click || control.startsWith(`${stick}-`)),
        );
      })}
    </svg>
  );
}

/** In the widths of a letter's key. */
const KEY_WIDTHS: Readonly<Record<string, number>> = {
  Backspace: 2,
  Tab: 1.5,
  Backslash: 1.5,
  CapsLock: 1.8,
  Enter: 2.2,
  ShiftLeft: 2,
  Space: 8,
};
const widthOf = (code: string): number => KEY_WIDTHS[code] ?? 1;

export function KeyboardPicture({ lit }: Props): VNode {
  return (
    <svg class="device-picture" viewBox="-0.3 -0.3 15.45 5.45" aria-hidden>
      {KEY_ROWS.flatMap((row, y) =>
        row.map((code, index) => {
          const x = row.slice(0, index).reduce((sum, each) => sum + widthOf(each), 0);
          return (
            <rect
              key={code}
              x={x}
              y={y}
              width={widthOf(code) - 0.15}
              height={0.85}
              rx={0.18}
              data-lit={lit.includes(code)}
            />
          );
        }),
      )}
    </svg>
  );
}
