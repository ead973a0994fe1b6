// A mark for each colour, so that telling cells apart never depends on colour alone.

const dot = (x: number, y: number): string => `M${x} ${y}h0.01`;
const CIRCLE = 'M5 1a4 4 0 100 8 4 4 0 000-8z';

/** By a cell's colour, in a 10 by 10 box. Each is stroked, and one that starts with `*` is filled too. */
// prettier-ignore
const MARKS: readonly string[] = [
  // Empty, garbage, then O, I, J, L, Z, S and T.
  '', 'M0 6l6-6M4 10l6-6', '*M2 2h6v6h-6z', 'M0.5 5h9', CIRCLE, '*M5 1l4 4-4 4-4-4z', 'M1 1l8 8m0-8l-8 8',
  'M1 2.5h8M1 7.5h8', '*M5 1.5l4 7h-8z',
  // I, T, U, V, W and X.
  dot(5, 1.5) + dot(5, 8.5), 'M1 1h8M5 1v8', 'M1 1v8h8v-8', 'M1 1l4 8 4-8', 'M0 5l2.5-3 5 6 2.5-3', 'M5 0.5v9M0.5 5h9',
  // F, L, N, P, Y and Z, each with its mirror image.
  'M1 9v-8h8', 'M9 9v-8h-8', 'M1 1v8h8', 'M9 1v8h-8', 'M1 9l8-8', dot(1.5, 5) + dot(8.5, 5),
  'M8 1l-6 4 6 4', 'M2 1l6 4-6 4', 'M2.5 1v8M7.5 1v8', 'M1 1h8v8h-8z',
  dot(1.5, 1.5) + dot(8.5, 1.5) + dot(1.5, 8.5) + dot(8.5, 8.5), '*M1 1.5h8l-4 7z',
];

/** Draws a colour's mark, `span` wide, around a point. */
export function drawMark(
  context: OffscreenCanvasRenderingContext2D,
  colour: number,
  x: number,
  y: number,
  span: number,
): void {
  const mark = MARKS[colour] ?? '';
  const path = new Path2D(mark.replace('*', ''));
  context.save();
  context.translate(x - span / 2, y - span / 2);
  context.scale(span / 10, span / 10);
  Object.assign(context, {
    lineWidth: mark.includes('h0.01') ? 3.6 : 2.2,
    lineCap: 'round',
    lineJoin: 'round',
  });
  context.stroke(path);
  if (mark.startsWith('*')) context.fill(path);
  context.restore();
}
