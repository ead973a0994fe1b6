// How good a stack is, as a weighted sum of its features. It runs for every node, so it works on bare row masks.
import type { Weights } from './weights';

/** What the evaluation needs to know of the rules. */
export interface EvalRules {
  readonly width: number;
  readonly height: number;
  /** Rows that a piece falls between two presses. */
  readonly fall: number;
  /** Whether a slot for a T-spin is worth building. */
  readonly spins: boolean;
}

const heights = new Int32Array(32);
const MAX_WELL_ROWS = 4;
const MAX_COVER = 6;
/** The stack is in danger within this many rows of the top. */
const DANGER_ROWS = 9;

function ones(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function measureHeights(rows: Int32Array, count: number, width: number): void {
  for (let x = 0; x < width; x++) heights[x] = 0;
  for (let y = count - 1, seen = 0; y >= 0; y--) {
    for (let tops = (rows[y] ?? 0) & ~seen; tops !== 0; tops &= tops - 1)
      heights[31 - Math.clz32(tops & -tops)] = y + 1;
    seen |= rows[y] ?? 0;
  }
}

/** The column of a T-spin double's stem, under one overhang and open on the other side; −1 if there is none. */
function findSlot(rows: Int32Array, count: number, width: number): number {
  for (let x = 1; x < width - 1; x++) {
    const y = heights[x] ?? 0;
    if (y + 2 >= count || (((rows[y] ?? 0) >> (x - 1)) & 7) !== 5 || ((rows[y + 1] ?? 0) >> (x - 1)) & 7)
      continue;
    const roof = ((rows[y + 2] ?? 0) >> (x - 1)) & 7;
    if ((roof === 1 && heights[x + 1] === y + 1) || (roof === 4 && heights[x - 1] === y + 1)) return x;
  }
  return -1;
}

function scoreRows(rows: Int32Array, count: number, width: number, w: Weights): number {
  const full = (1 << width) - 1;
  const rightmost = 1 << (width - 1);
  let [sideEdges, roofs, holes, holedRows, overhangs, wells] = [0, 0, 0, 0, 0, 0];
  let [covered, above, shaft1, shaft2] = [0, 0, 0, 0];
  for (let y = count - 1; y >= 0; y--) {
    const row = rows[y] ?? 0;
    const empty = full & ~row;
    const buried = empty & covered;
    const open = empty & ~covered;
    // An empty row has two edges too, so these do not grow with height alone.
    sideEdges += 2 * ones(empty & ~(empty << 1)) - 2;
    const shaft = open & ((row << 1) | 1) & ((row >> 1) | rightmost);
    if (shaft !== 0) wells += ones(shaft) + ones(shaft & shaft1) + 2 * ones(shaft & shaft2);
    shaft2 = shaft & shaft1;
    shaft1 = shaft;
    if (buried !== 0) {
      holedRows++;
      holes += ones(buried);
      roofs += ones(empty & above);
      overhangs += ones(buried & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2))));
    }
    covered |= row;
    above = row;
  }
  let cover = 0;
  for (let y = 0; holes > 0 && y < count - 1; y++)
    for (let under = ~(rows[y] ?? 0) & (rows[y + 1] ?? 0); under !== 0; under &= under - 1)
      cover += Math.min(MAX_COVER, (heights[31 - Math.clz32(under & -under)] ?? 0) - y - 1);
  return (
    w.sideEdges * sideEdges +
    w.roofs * roofs +
    w.holes * holes +
    w.holedRows * holedRows +
    w.overhangs * overhangs +
    w.wells * wells +
    w.cover * cover
  );
}

/** The lowest column is the well that quads go down, so its sides do not count as bumps. */
function scoreSurface(rows: Int32Array, count: number, width: number, w: Weights): number {
  let well = 0;
  for (let x = 1; x < width; x++) if ((heights[x] ?? 0) <= (heights[well] ?? 0)) well = x;
  let [bumps, cliffs, last] = [0, 0, -1];
  for (let x = 0; x < width; x++) {
    if (x === well) continue;
    const height = heights[x] ?? 0;
    const step = last < 0 ? 0 : Math.abs(height - last);
    bumps += step;
    cliffs += step * step;
    last = height;
  }
  const floor = heights[well] ?? 0;
  const ready = ((1 << width) - 1) ^ (1 << well);
  let depth = 0;
  while (depth < MAX_WELL_ROWS && floor + depth < count && rows[floor + depth] === ready) depth++;
  const fromWall = Math.min(well, width - 1 - well);
  const place = fromWall === 0 ? w.wellAtWall : fromWall === 1 ? w.wellByWall : 0;
  return w.bumps * bumps + w.cliffs * cliffs + w.wellDepth * depth + place;
}

/** What stops a piece that slides along the stack from the middle to either wall. */
function scoreSlopes(width: number, w: Weights): number {
  let [climbs, ledges] = [0, 0];
  for (let x = 1; x < width; x++) {
    const rise = (heights[x] ?? 0) - (heights[x - 1] ?? 0);
    const outward = 2 * x > width ? rise : 2 * x < width ? -rise : Math.abs(rise);
    if (outward <= 0) continue;
    climbs += outward;
    if (x > 1 && x < width - 1) ledges += outward;
  }
  return w.climbs * climbs + w.innerClimbs * ledges;
}

/** Under rules with bombs. `bombs` has a mask for each of `rows`. */
export function evaluateBombs(
  rows: Int32Array,
  bombs: Int32Array,
  count: number,
  width: number,
  w: Weights,
): number {
  const full = (1 << width) - 1;
  let value = 0;
  for (let y = 0; y < count; y++) {
    const here = bombs[y] ?? 0;
    if (here !== 0) value += w.armedRows + w.bombs * ones(here);
    else if (rows[y] === full) value += w.fullRows;
  }
  return value;
}

/** Judges the first `count` of `rows`, which it may change, with `threat` rows of garbage on their way. */
export function evaluate(
  rows: Int32Array,
  count: number,
  threat: number,
  rules: EvalRules,
  w: Weights,
): number {
  const { width, height } = rules;
  const excess = Math.max(0, count + threat - Math.max(height >> 1, height - DANGER_ROWS));
  let value = w.height * count + w.danger * excess * excess;
  let left = count;
  measureHeights(rows, count, width);
  // A piece that falls this fast lands on the stack before it has reached a wall.
  if (rules.fall * width > height) value += scoreSlopes(width, w);
  const x = rules.spins ? findSlot(rows, count, width) : -1;
  if (x >= 0) {
    // The stack is judged as it will be once the T is in, so that the slot does not count as a hole.
    const y = heights[x] ?? 0;
    const full = (1 << width) - 1;
    rows[y] = (rows[y] ?? 0) | (1 << x);
    rows[y + 1] = (rows[y + 1] ?? 0) | (7 << (x - 1));
    const cleared = Number(rows[y] === full) + Number(rows[y + 1] === full);
    value += cleared === 2 ? w.slot2 : cleared === 1 ? w.slot1 : w.slot0;
    if (cleared === 2) {
      rows.copyWithin(y, y + 2, count);
      left -= 2;
    }
    measureHeights(rows, left, width);
  }
  return value + scoreRows(rows, left, width, w) + scoreSurface(rows, left, width, w);
}
