import { xTool } from './x11';

export type Rgb = [red: number, green: number, blue: number];

/** Positions in an XWD header, which is a row of big-endian 32-bit words. */
const HEADER = {
  size: 0,
  width: 4,
  height: 5,
  bigEndian: 7,
  bitsPerPixel: 11,
  bytesPerLine: 12,
  redMask: 14,
  colours: 19,
};
const COLOUR_BYTES = 12;

/** Copies the X server's screen once. Returns a reader of its pixels, in screen coordinates. */
export async function captureScreen(display?: string) {
  const dump = await xTool('xwd', ['-root', '-silent'], display);
  const field = (name: keyof typeof HEADER) => dump.readUInt32BE(4 * HEADER[name]);
  if (field('redMask') !== 0xff0000) throw new Error('The display must have 24-bit RGB colour.');
  const start = field('size') + field('colours') * COLOUR_BYTES;
  const bytes = field('bitsPerPixel') / 8;

  return (x: number, y: number): Rgb => {
    if (x < 0 || y < 0 || x >= field('width') || y >= field('height')) {
      throw new Error(`${x}, ${y} is off the screen.`);
    }
    const offset = start + y * field('bytesPerLine') + x * bytes;
    const value = field('bigEndian') ? dump.readUIntBE(offset, bytes) : dump.readUIntLE(offset, bytes);
    return [(value >> 16) & 0xff, (value >> 8) & 0xff, value & 0xff];
  };
}
