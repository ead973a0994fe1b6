import type { GamePage } from './electron';

/** The columns of a ten by twenty well in which the canvas shows a solid cell, on rows `from` to `to`. */
export function filledColumns({ page }: GamePage, { seat = 0, from = 0, to = 21 } = {}) {
  return page
    .locator('canvas.well')
    .nth(seat)
    .evaluate(
      async (canvas: HTMLCanvasElement, { from, to }) => {
        await new Promise(requestAnimationFrame);
        const cell = Math.floor((canvas.width + 1) / 11.4);
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
          willReadFrequently: true,
        });
        copy?.drawImage(canvas, 0, 0);
        const solid = (x: number, y: number) => {
          const at = [canvas.width / 2 + (x - 4.2) * cell, canvas.height - (y + 0.8) * cell] as const;
          const [red = 0, green = 0, blue = 0, alpha = 0] = copy?.getImageData(...at, 1, 1).data ?? [];
          return alpha === 255 && Math.max(red, green, blue) > 200;
        };
        const rows = Array.from({ length: to + 1 - from }, (_, y) => from + y);
        return Array.from({ length: 10 }, (_, x) => x).filter((x) => rows.some((y) => solid(x, y)));
      },
      { from, to },
    );
}

/** The leftmost column of a piece that is still in the upper half. */
export const pieceColumn = async (game: GamePage, seat = 0) =>
  (await filledColumns(game, { seat, from: 10 }))[0];
