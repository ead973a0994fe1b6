// What scenes are built of. Lengths are in hundredths of the window's height, from the middle of its top edge.
import { type Random, roll } from '../../../shared/rules/random';
import { at, range } from '../../../shared/util';

export const SCENE_HEIGHT = 100;
/** A scene reaches this far to each side. */
export const REACH = 260;

export type Block = readonly [x: number, y: number, width: number, height: number];

export interface Shape {
  readonly colour: string;
  readonly opacity: number;
  readonly blocks: readonly Block[];
}

export const between = (random: Random, low: number, high: number): number =>
  low + ((high - low) * roll(random, 1000)) / 1000;

export const snap = (value: number, step: number): number => Math.round(value / step) * step;

/** Places across the scene, each from `least` to `most` after the last. */
export function scatter(random: Random, least: number, most: number): number[] {
  const places: number[] = [];
  for (let x = -REACH; x < REACH; x += between(random, least, most)) places.push(x);
  return places;
}

/** The left edges of columns that fill the scene. */
export const columnsOf = (width: number): number[] =>
  range(0, Math.floor((2 * REACH) / width)).map((index) => index * width - REACH);

/** A smooth curve between 0 and 1, with a crest or a trough about once in each `span`. */
export function wave(random: Random, span: number): (x: number) => number {
  const knots = range(0, Math.ceil((2 * REACH) / span) + 2).map(
    (index) => between(random, 0, 0.45) + 0.55 * (index % 2),
  );
  const shift = between(random, 0, 1);
  return (x) => {
    const place = (x + REACH) / span + shift;
    const knot = Math.floor(place);
    const share = (1 - Math.cos(Math.PI * (place - knot))) / 2;
    return at(knots, knot) * (1 - share) + at(knots, knot + 1) * share;
  };
}
