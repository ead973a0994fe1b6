// How fast a piece falls.
import { SECOND } from '../time';
import { at, atOrLast } from '../util';
import type { Ruleset } from './ruleset';

/** Gravity that is counted by the frame divides a row into this many parts. */
export const ROW_PARTS = 256;
/** µs a row. No rules fall faster. */
const FASTEST = 100;

const partsAt = (steps: readonly (readonly [number, number])[], level: number): number =>
  (steps.findLast(([from]) => from <= level) ?? at(steps, 0))[1];

/** µs a row. */
export function speedAt({ speeds, firstLevel }: Ruleset, level: number): number {
  if (speeds.kind === 'row-times') return atOrLast(speeds.times, Math.max(0, level - firstLevel));
  return Math.round((speeds.frame * ROW_PARTS) / partsAt(speeds.steps, level));
}

/** Parts of a row in each frame of `frame` µs. */
export function partsAFrame(rules: Ruleset, level: number, frame: number): number {
  const { speeds } = rules;
  return speeds.kind === 'rows-a-frame'
    ? Math.ceil((partsAt(speeds.steps, level) * frame) / speeds.frame)
    : Math.ceil((ROW_PARTS * frame) / speedAt(rules, level));
}

/** µs a row, this many whole seconds into a round. */
export const versusSpeedAt = (
  { start, after, rise }: NonNullable<Ruleset['versusSpeed']>,
  seconds: number,
): number => Math.max(FASTEST, Math.round((1000 * SECOND) / (start + rise * Math.max(0, seconds - after))));
