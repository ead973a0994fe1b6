// axe-core cannot judge text on a gradient, so the colours are also checked here, against WCAG AA.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const CSS = readFileSync(join(import.meta.dirname, '../../renderer/ui/styles/base.css'), 'utf8');

function luminance(name: string) {
  const hex = new RegExp(`--${name}: #(\\w{6})`).exec(CSS)?.[1] ?? '';
  const channels = [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
  const [red, green, blue] = channels.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const LIGHT = ['paper', 'soft', 'muted', 'amber', 'good', 'bad'];

test.each([
  ...['ink', 'glow', 'panel', 'raised'].flatMap((ground) => LIGHT.map((text) => [text, ground])),
  ['amber', 'on-amber'],
  ['amber', 'on-amber-muted'],
  ['paper', 'wall'],
])('%s against %s', (light, dark) => {
  expect((luminance(light) + 0.05) / (luminance(dark) + 0.05)).toBeGreaterThanOrEqual(4.5);
});
