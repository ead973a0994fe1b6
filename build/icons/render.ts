// Makes every icon file from icon.svg. They are committed, since electron-builder would download a converter.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runScript } from '../setup/run-script';
import { ensureSystemPackages } from '../setup/system-packages';

const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 20, 24, 32, 40, 48, 64, 256];
/** The entry types that hold a PNG, and their sizes in pixels. */
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };
/** macOS icons leave this share of the canvas clear on each side. */
const MAC_MARGIN = 100 / 1024;

const at = (path: string): string => join(import.meta.dirname, path);

function png(size: number, margin = 0): Buffer {
  const inset = Math.round(size * margin);
  const art = size - 2 * inset;
  const options = {
    'page-width': size,
    'page-height': size,
    left: inset,
    top: inset,
    width: art,
    height: art,
  };
  const args = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  return execFileSync('rsvg-convert', [...args, at('icon.svg')]);
}

/** A 6-byte header, a 16-byte entry for each image, then the images. */
function ico(): Buffer {
  const images = WINDOWS_SIZES.map((size) => ({ size, data: png(size) }));
  const header = Buffer.from([0, 0, 1, 0, images.length, 0]);
  let offset = header.length + 16 * images.length;
  const entries = images.map(({ size, data }) => {
    const entry = Buffer.alloc(16);
    // Width and height (0 means 256), no palette, one plane, 32 bits a pixel.
    entry.set([size % 256, size % 256, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(data.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += data.length;
    return entry;
  });
  return Buffer.concat([header, ...entries, ...images.map(({ data }) => data)]);
}

/** The file and each of its entries are a four-letter type, a length that counts this header, and the data. */
function icnsBlock(type: string, data: Buffer): Buffer {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(header.length + data.length, 4);
  return Buffer.concat([header, data]);
}

function icns(): Buffer {
  const entries = Object.entries(MAC_SIZES).map(([type, size]) => icnsBlock(type, png(size, MAC_MARGIN)));
  return icnsBlock('icns', Buffer.concat(entries));
}

await runScript(() => {
  ensureSystemPackages(null, ['rsvg-convert']);
  mkdirSync(at('png'), { recursive: true });
  for (const size of LINUX_SIZES) writeFileSync(at(`png/${size}x${size}.png`), png(size));
  writeFileSync(at('icon.ico'), ico());
  writeFileSync(at('icon.icns'), icns());
  return Promise.resolve(0);
});
