// axe-core cannot judge text on a picture, so the colours are also checked here, against WCAG AA.
// `layoutFaults` checks the text of every screen against the same limits.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { REACH } from '../../renderer/view/scenery/blocks';
import { dimmed, DIMMED_LIMIT, HIGH_SKY, HIGH_SKY_LIMIT } from '../../renderer/view/scenery/brightness';
import {
  GLOW_OPACITIES,
  GLOW_REACH,
  scenePicture,
  SKY_STOPS,
} from '../../renderer/view/scenery/scene-picture';
import { type Scene, SCENES } from '../../shared/content/scenes';
import { range } from '../../shared/util';

const CSS = readFileSync(join(import.meta.dirname, '../../renderer/ui/styles/base.css'), 'utf8');

const channels = (hex: string) => (hex.match(/\w\w/g) ?? []).map((pair) => parseInt(pair, 16) / 255);
const named = (name: string) => channels(new RegExp(`--${name}: #(\\w+)`).exec(CSS)?.[1] ?? '');
const mix = (under: number[], over: number[], share: number) =>
  under.map((value, channel) => value + (over[channel] - value) * share);

function luminance(colour: number[]) {
  const [red, green, blue] = colour.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const contrast = (light: string, ground: number) => (luminance(named(light)) + 0.05) / (ground + 0.05);

const LIGHT = ['paper', 'soft', 'muted', 'amber', 'good', 'bad'];

test.each([
  ...['ink', 'glow', 'panel', 'raised'].flatMap((ground) => LIGHT.map((text) => [text, ground])),
  ['amber', 'on-amber'],
  ['amber', 'on-amber-muted'],
  ['paper', 'wall'],
])('%s against %s', (light, dark) => {
  expect(contrast(light, luminance(named(dark)))).toBeGreaterThanOrEqual(4.5);
});

test.each(LIGHT)('%s against a dimmed scene, and against a panel over white', (light) => {
  const frame = named('frame');
  expect(contrast(light, DIMMED_LIMIT)).toBeGreaterThanOrEqual(4.5);
  expect(contrast(light, luminance(mix([1, 1, 1], frame, frame[3])))).toBeGreaterThanOrEqual(4.5);
});

test('headings against the high sky, where amber is only ever large', () => {
  expect(contrast('paper', HIGH_SKY_LIMIT)).toBeGreaterThanOrEqual(4.5);
  expect(contrast('amber', HIGH_SKY_LIMIT)).toBeGreaterThanOrEqual(3);
});

/** The colours of the high sky, every half unit. A block counts wherever it is within that distance, so none is missed. */
function highSkyColours(scene: Scene) {
  const { sky, disc } = scene;
  const { behind, inFront } = scenePicture(scene);
  return range(0, 2 * HIGH_SKY).flatMap((row) => {
    const y = row / 2;
    const stop = SKY_STOPS.findLastIndex((each) => each <= y);
    const share = (y - SKY_STOPS[stop]) / (SKY_STOPS[stop + 1] - SKY_STOPS[stop]);
    const plain = mix(channels(sky[stop]), channels(sky[stop + 1]), share);
    const shapes = [...behind, ...inFront].map(({ colour, opacity, blocks }) => ({
      colour: channels(colour),
      opacity,
      blocks: blocks.filter(([, top, , height]) => top < y && y <= top + height + 0.5),
    }));
    return range(-2 * REACH, 2 * REACH).map((column) => {
      const x = column / 2;
      const radii = Math.hypot(x - disc.x, y - disc.y) / disc.radius;
      if (radii <= 1) return channels(disc.colour);
      const place = Math.min(0.999, radii / GLOW_REACH) * (GLOW_OPACITIES.length - 1);
      const [glow] = mix(
        [GLOW_OPACITIES[Math.floor(place)]],
        [GLOW_OPACITIES[Math.floor(place) + 1]],
        place % 1,
      );
      return shapes
        .filter(({ blocks }) => blocks.some(([left, , width]) => left < x && x <= left + width + 0.5))
        .reduce(
          (under, { colour, opacity }) => mix(under, colour, opacity),
          mix(plain, channels(disc.glow), glow),
        );
    });
  });
}

describe.each(SCENES)('$name', (scene) => {
  test('is dark enough in the high sky', () => {
    const brightest = highSkyColours(scene).reduce((most, colour) => Math.max(most, luminance(colour)), 0);
    expect(brightest).toBeLessThanOrEqual(HIGH_SKY_LIMIT);
  });

  // A blend of colours is never brighter than the brightest of them.
  test('is dark enough everywhere when dimmed', () => {
    const { behind, inFront } = scenePicture(scene);
    const colours = [
      ...scene.sky,
      scene.disc.colour,
      scene.disc.glow,
      ...[...behind, ...inFront].map(({ colour }) => colour),
    ];
    for (const colour of colours)
      expect(luminance(channels(dimmed(colour, scene.sky[1]))), colour).toBeLessThanOrEqual(DIMMED_LIMIT);
  });
});
