// Where each seat of a match stands on screen, and how large its well is.
import { at, clamp, range } from '../../shared/util';
import { FLOOR_ROOM, SIDE_ROOM, type WellFrame } from './well-frame';

/** A full seat has panels on both sides, a slim one has its hold and previews on one, and a small one has only its well. */
export type SeatSize = 'full' | 'slim' | 'small';

/** All in CSS pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
}

interface SeatShape {
  readonly size: SeatSize;
  readonly cell: number;
  /** The width of each panel beside the well, and the heights of the header above it and the line under it. */
  readonly side: number;
  readonly head: number;
  readonly foot: number;
  readonly width: number;
  readonly height: number;
}

export interface SeatBox extends SeatShape {
  readonly left: number;
  readonly top: number;
}

/** In rem. `body` is the least height beside the well, and `roomy` is what a low well gets if there is room. */
const PARTS = {
  full: { head: 3, foot: 1.9, width: 0, body: 24, roomy: 30 },
  slim: { head: 3, foot: 1.9, width: 7.8, body: 5.5, roomy: 14 },
  small: { head: 3.3, foot: 0, width: 5.4, body: 3, roomy: 3 },
};
const GAP_REM = 0.5;
/** Spare room goes between the seats, up to this much. */
const WIDEST_GAP_REM = 4;
const FULL_SIDE_REM = 6.2;
const LARGEST_CELL_REM = 3;
const LEAST_CELL = 2;
/** The cells of a small well, as a share of those of a large one. */
const SMALL_SHARE = { least: 0.4, most: 0.66 };
/** Full panels are kept while they leave the wells this share of the size that they would have without them. */
const FULL_SHARE = 0.9;

/** Seats of one shape, in rows. */
interface Block {
  readonly count: number;
  readonly rows: number;
  readonly shape: SeatShape;
}

/** The small seats stand to the right of the large ones, or under them. */
interface Plan {
  readonly blocks: readonly Block[];
  readonly beside: boolean;
}

interface Task {
  readonly frame: WellFrame;
  readonly room: Room;
  readonly large: number;
  readonly small: number;
}

function shapeOf({ frame, room: { rem }, large, small }: Task, size: SeatSize, cell: number): SeatShape {
  const parts = PARTS[size];
  const duel = large + small === 2;
  const side = { full: FULL_SIDE_REM * rem, slim: clamp(2.7 * cell, 2.4 * rem, 5 * rem), small: 0 }[size];
  // With one opponent there is no target to name under the well.
  const [head, foot] = [parts.head * rem, duel ? 0 : parts.foot * rem];
  const width = cell * (frame.width + 2 * SIDE_ROOM) + (size === 'full' ? 2 : 1) * side;
  const body = Math.max(cell * (frame.height + frame.headroom + FLOOR_ROOM), duel ? 0 : parts.body * rem);
  return {
    size,
    cell,
    side,
    head,
    foot,
    width: Math.max(width, parts.width * rem),
    height: head + body + foot,
  };
}

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
const columnsOf = ({ count, rows }: Block): number => Math.ceil(count / rows);
const span = (count: number, each: number, gap: number): number => count * (each + gap) - gap;
const widthOf = (block: Block, gap: number): number => span(columnsOf(block), block.shape.width, gap);
const heightOf = ({ rows, shape }: Block, gap: number): number => span(rows, shape.height, gap);

/** The length of blocks that follow one another, or else of the longest. */
const extent = (lengths: readonly number[], inLine: boolean, gap: number): number =>
  inLine ? sum(lengths) + gap * (lengths.length - 1) : Math.max(...lengths);

/** The share of the room's width or height that a plan takes, whichever is more. */
function fullness({ blocks, beside }: Plan, { width, height, rem }: Room): number {
  const gap = GAP_REM * rem;
  const widths = blocks.map((block) => widthOf(block, gap));
  const heights = blocks.map((block) => heightOf(block, gap));
  return Math.max(extent(widths, beside, gap) / width, extent(heights, !beside, gap) / height);
}

/** Every way to set out seats of these sizes, with the fewest rows first. */
function plansFor(task: Task, size: SeatSize, cell: number, smallCell: number): Plan[] {
  const blocksOf = (count: number, shape: SeatShape, mostRows: number): Block[] =>
    range(1, mostRows)
      .map((rows) => ({ count, rows, shape }))
      .filter((block) => columnsOf(block) * (block.rows - 1) < count);
  const larges = blocksOf(task.large, shapeOf(task, size, cell), task.large > 2 ? 2 : 1);
  const smalls = blocksOf(task.small, shapeOf(task, 'small', smallCell), task.small);
  if (task.small === 0) return larges.map((block) => ({ blocks: [block], beside: true }));
  return [true, false].flatMap((beside) =>
    larges.flatMap((large) => smalls.map((small) => ({ blocks: [large, small], beside }))),
  );
}

/** The plan with the largest cells for the large seats, and then for the small ones. */
function bestPlan(task: Task, size: SeatSize): Plan | undefined {
  const fitting = (cell: number, smallCell: number): Plan | undefined =>
    plansFor(task, size, cell, smallCell).find((plan) => fullness(plan, task.room) <= 1);
  const shareOf = (cell: number, share: number): number => Math.max(LEAST_CELL, Math.round(cell * share));
  const cell = range(LEAST_CELL, Math.floor(LARGEST_CELL_REM * task.room.rem)).findLast((each) =>
    fitting(each, shareOf(each, SMALL_SHARE.least)),
  );
  if (cell === undefined) return undefined;
  return range(LEAST_CELL, shareOf(cell, SMALL_SHARE.most))
    .map((smallCell) => fitting(cell, smallCell))
    .findLast(Boolean);
}

const largeCellOf = (plan: Plan | undefined): number => plan?.blocks[0]?.shape.cell ?? 0;

function choosePlan(task: Task): Plan {
  const duel = task.large + task.small === 2;
  const full = task.large <= 2 ? bestPlan(task, 'full') : undefined;
  const slim = duel ? undefined : bestPlan(task, 'slim');
  const best = largeCellOf(full) >= FULL_SHARE * largeCellOf(slim) ? full : slim;
  if (best) return best;
  const tightest = plansFor(task, duel ? 'full' : 'slim', LEAST_CELL, LEAST_CELL);
  return at(
    tightest.sort((a, b) => fullness(a, task.room) - fullness(b, task.room)),
    0,
  );
}

/** Gives the panels beside a low well more height, out of what is spare. */
function stretched({ blocks, beside }: Plan, { height, rem }: Room): Block[] {
  const heights = blocks.map((block) => heightOf(block, GAP_REM * rem));
  return blocks.map((block, index) => {
    const { shape, rows } = block;
    const spare = height - (beside ? at(heights, index) : extent(heights, true, GAP_REM * rem));
    const roomy = shape.head + PARTS[shape.size].roomy * rem + shape.foot;
    return {
      ...block,
      shape: { ...shape, height: shape.height + clamp(roomy - shape.height, 0, spare / rows) },
    };
  });
}

/** The boxes of each block in turn, in reading order and centred in the room. */
function place(plan: Plan, room: Room): SeatBox[][] {
  const { beside } = plan;
  const blocks = stretched(plan, room);
  const gapY = GAP_REM * room.rem;
  const lines = beside ? [blocks] : blocks.map((block) => [block]);
  const spares = lines.map(
    (line) => (room.width - sum(line.map((block) => widthOf(block, 0)))) / sum(line.map(columnsOf)),
  );
  const gapX = clamp(Math.min(...spares), gapY, WIDEST_GAP_REM * room.rem);
  const widths = blocks.map((block) => widthOf(block, gapX));
  const heights = blocks.map((block) => heightOf(block, gapY));
  const start = (
    lengths: readonly number[],
    index: number,
    inLine: boolean,
    gap: number,
    whole: number,
  ): number =>
    inLine
      ? (whole - extent(lengths, true, gap)) / 2 + sum(lengths.slice(0, index)) + index * gap
      : (whole - at(lengths, index)) / 2;
  return blocks.map((block, index) => {
    const { shape, count } = block;
    const columns = columnsOf(block);
    const left = start(widths, index, beside, gapX, room.width);
    const top = start(heights, index, !beside, gapY, room.height);
    return range(0, count - 1).map((n) => {
      const row = Math.floor(n / columns);
      const missing = Math.max(0, (row + 1) * columns - count);
      return {
        ...shape,
        left: Math.round(left + ((n % columns) + missing / 2) * (shape.width + gapX)),
        top: Math.round(top + row * (shape.height + gapY)),
      };
    });
  });
}

/** By seat. `large` says which seats are large, and at least one is. Those of each size keep their order. */
export function matchLayout(frame: WellFrame, large: readonly boolean[], room: Room): SeatBox[] {
  const count = large.filter(Boolean).length;
  const boxes = place(choosePlan({ frame, room, large: count, small: large.length - count }), room);
  return large.map((isLarge, seat) =>
    at(at(boxes, isLarge ? 0 : 1), large.slice(0, seat).filter((other) => other === isLarge).length),
  );
}
