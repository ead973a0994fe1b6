import type { Point } from './ruleset';

// A cell is 0 when empty, else its colour shifted left by four, plus a bit for each neighbour it is linked to.
export const LEFT = 1;
export const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;
export const SIDES: readonly (readonly [link: number, dx: number, dy: number])[] = [
  [LEFT, -1, 0],
  [RIGHT, 1, 0],
  [UP, 0, 1],
  [DOWN, 0, -1],
];

/** The colour of garbage. Shapes use the colours above it. */
export const GARBAGE = 1;

export const makeCell = (colour: number, links: number): number => (colour << 4) | links;
export const colourOf = (cell: number): number => cell >> 4;

export interface Row {
  /** Bit x is set where `cells[x]` is filled. */
  readonly mask: number;
  readonly cells: readonly number[];
}

/** Immutable, so that boards share rows. `rows` runs from the floor to the highest filled row. */
export interface Board {
  readonly width: number;
  /** Nothing may stand on this row or above it. */
  readonly ceiling: number;
  readonly rows: readonly Row[];
}

export const emptyBoard = (width: number, ceiling: number): Board => ({ width, ceiling, rows: [] });

export const emptyCells = (width: number): number[] => new Array<number>(width).fill(0);

const EMPTY_ROWS: Row[] = [];

export const emptyRow = (width: number): Row => (EMPTY_ROWS[width] ??= { mask: 0, cells: emptyCells(width) });

export function makeRow(cells: readonly number[]): Row {
  return { mask: cells.reduce((mask, cell, x) => (cell ? mask | (1 << x) : mask), 0), cells };
}

/** Replaces a board's rows, leaving out empty ones at the top. */
export function withRows(board: Board, rows: readonly Row[]): Board {
  const height = rows.findLastIndex((row) => row.mask !== 0) + 1;
  return { ...board, rows: rows.slice(0, height) };
}

export const cellAt = (board: Board, x: number, y: number): number => board.rows[y]?.cells[x] ?? 0;

/** Walls, floor and ceiling count as filled. */
export function isBlocked(board: Board, x: number, y: number): boolean {
  if (x < 0 || x >= board.width || y < 0 || y >= board.ceiling) return true;
  return y < board.rows.length && (((board.rows[y]?.mask ?? 0) >> x) & 1) === 1;
}

/** The links that join one of a group's cells to the others. */
export function linksWithin(cells: readonly Point[], x: number, y: number): number {
  let links = 0;
  for (const cell of cells) {
    const dx = cell[0] - x;
    const dy = cell[1] - y;
    if (dy === 0) links |= dx === -1 ? LEFT : dx === 1 ? RIGHT : 0;
    else if (dx === 0) links |= dy === 1 ? UP : dy === -1 ? DOWN : 0;
  }
  return links;
}

/** Adds cells of one colour, linked to each other. */
export function place(board: Board, cells: readonly Point[], colour: number): Board {
  const rows = board.rows.slice();
  for (const cell of cells) {
    const x = cell[0];
    const y = cell[1];
    while (rows.length < y) rows.push(emptyRow(board.width));
    const row = y < rows.length ? rows[y] : undefined;
    const filled = (row?.cells ?? emptyRow(board.width).cells).slice();
    filled[x] = makeCell(colour, linksWithin(cells, x, y));
    rows[y] = { mask: (row?.mask ?? 0) | (1 << x), cells: filled };
  }
  return { width: board.width, ceiling: board.ceiling, rows };
}

/** Pushes the stack up by one row of garbage for each hole; the first ends up on top. */
export function raise(board: Board, holes: readonly number[]): Board {
  const added = holes.map((hole) => garbageRow(board.width, hole)).reverse();
  return { ...board, rows: [...added, ...board.rows] };
}

/** Each horizontal run is one slab. */
function garbageRow(width: number, hole: number): Row {
  const filled = (x: number): boolean => x >= 0 && x < width && x !== hole;
  const links = (x: number): number => (filled(x - 1) ? LEFT : 0) | (filled(x + 1) ? RIGHT : 0);
  return makeRow(emptyCells(width).map((_, x) => (filled(x) ? makeCell(GARBAGE, links(x)) : 0)));
}

export const countGarbageRows = (board: Board): number =>
  board.rows.filter((row) => row.cells.some((cell) => colourOf(cell) === GARBAGE)).length;
