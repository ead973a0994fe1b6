// Boards as rows of text, top first: `.` is empty, `#` is garbage, and neighbours with one letter are linked.
// `*` is garbage that is a small bomb, and `@` a quarter of a big one.
import { at, atOrLast } from '../util';
import {
  BIG_BOMB,
  type Board,
  bombOf,
  GARBAGE,
  makeCell,
  makeRow,
  NO_BOMB,
  SIDES,
  SMALL_BOMB,
  withRows,
} from './board';
import { QUARTERS } from './bombs';
import type { Shape } from './ruleset';

/** Which quarter each `@` is, by [y][x]. The first one not yet paired, by rows from the top, is a top left. */
function readBigBombs(grid: readonly string[]): (number | undefined)[][] {
  const quarters = grid.map((): (number | undefined)[] => []);
  const isUnpaired = (x: number, y: number): boolean =>
    grid[y]?.[x] === '@' && quarters[y]?.[x] === undefined;
  for (let y = grid.length - 1; y >= 0; y--) {
    for (let x = 0; x < at(grid, y).length; x++) {
      if (!isUnpaired(x, y)) continue;
      QUARTERS.forEach(([dx, dy], quarter) => {
        if (!isUnpaired(x + dx, y + dy))
          throw new RangeError(`the "@" on [${x}, ${y}] is not part of a square of four`);
        at(quarters, y + dy)[x + dx] = quarter;
      });
    }
  }
  return quarters;
}

/** Fills `board` from text. A letter takes the colour of the shape it names, or else of the first shape. */
export function readBoard(board: Board, text: readonly string[], shapes: readonly Shape[]): Board {
  const grid = text.toReversed();
  if (grid.length > board.ceiling)
    throw new RangeError(`the board has ${grid.length} rows; ${board.ceiling} fit`);
  const quarters = readBigBombs(grid);
  const plain = grid.map((line) => line.replaceAll('*', '#'));
  const rows = grid.map((line, y) => {
    if (line.length !== board.width || !/^[.#*@a-z]*$/i.test(line))
      throw new RangeError(`board row "${line}" must be ${board.width} of ".", "#", "*", "@" and letters`);
    const cells = at(plain, y)
      .split('')
      .map((mark, x) => {
        if (mark === '.') return 0;
        const quarter = quarters[y]?.[x];
        if (quarter !== undefined) return makeCell(GARBAGE, at(QUARTERS, quarter)[2], BIG_BOMB + quarter);
        let links = 0;
        for (const [link, dx, dy] of SIDES)
          if (plain[y + dy]?.[x + dx] === mark && (mark !== '#' || dy === 0)) links |= link;
        const shape = mark === '#' ? undefined : (findShape(shapes, mark) ?? shapes[0]);
        return makeCell(shape?.colour ?? GARBAGE, links, line[x] === '*' ? SMALL_BOMB : NO_BOMB);
      });
    return makeRow(cells);
  });
  return withRows(board, rows);
}

export const writeBoard = (board: Board): string[] =>
  board.rows
    .map((row) => row.cells.map((cell) => (cell ? atOrLast(['#', '*', '@'], bombOf(cell)) : '.')).join(''))
    .reverse();

export const findShape = (shapes: readonly Shape[], letter: string): Shape | undefined =>
  shapes.find(({ name }) => name === letter);
