// Reading what a canvas shows, as linear RGB.
export const LUMA = [0.2126, 0.7152, 0.0722];

export const LINEAR = Array.from({ length: 256 }, (_, byte) => (byte / 255) ** 2.2);
export const dot = (a: number[], b: number[]) => a.reduce((sum, value, index) => sum + value * b[index], 0);

export function pixelsOf(source: CanvasImageSource, width: number, height: number, ground: string) {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas.');
  context.fillStyle = ground;
  context.fillRect(0, 0, width, height);
  context.drawImage(source, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  return Array.from({ length: width * height }, (_, index) =>
    [...data.subarray(4 * index, 4 * index + 3)].map((byte) => LINEAR[byte]),
  );
}

/** How many pixels differ by more than a share of the range. */
export const differing = (a: number[][], b: number[][], by = 0.1) =>
  a.filter((rgb, i) => rgb.some((value, c) => Math.abs(value - b[i][c]) > by)).length;

export const newCanvas = (width: number, height: number) =>
  Object.assign(document.createElement('canvas'), { width, height });
