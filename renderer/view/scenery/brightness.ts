// How bright a scene may be where text stands straight on it. Brightness is WCAG's relative luminance.
import { at } from '../../../shared/util';

/** Headings stand in this many hundredths of the window at the top, where no scene is brighter than `HIGH_SKY_LIMIT`. */
export const HIGH_SKY = 29;
export const HIGH_SKY_LIMIT = 0.15;
/** Behind the menus, no part of a scene is brighter than this. */
export const DIMMED_LIMIT = 0.07;

const toLight = (value: number): number =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
const fromLight = (light: number): number =>
  light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;

const lightsOf = (colour: string): number[] =>
  [1, 3, 5].map((start) => toLight(parseInt(colour.slice(start, start + 2), 16) / 255));

/** A colour made darker than `DIMMED_LIMIT`. It takes on the hue of `sky`, since yellow turns brown when it is only darkened. */
export function dimmed(colour: string, sky: string): string {
  const hue = lightsOf(sky);
  const tinted = lightsOf(colour).map(
    (light, channel) => light * (0.1 + (0.9 * at(hue, channel)) / Math.max(...hue)),
  );
  const brightness = 0.2126 * at(tinted, 0) + 0.7152 * at(tinted, 1) + 0.0722 * at(tinted, 2);
  const share = DIMMED_LIMIT / (0.15 + brightness);
  const channels = tinted.map((light) => Math.floor(255 * fromLight(light * share)));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
