// Boards as rows of text, top first: `.` is empty, `#` is garbage, and neighbours with one letter are linked.
import { GARBAGE, makeCell, makeRow, SIDES, withRows, type Board } from './board';
import type { Shape } from './ruleset';

/** Fills `board` from text. A letter takes the colour of the shape it names, or else of the first shape. */
export function readBoard(board: Board, text: readonly string[], shapes: readonly Shape[]): Board {
  const grid = text.toReversed();
  if (grid.length > board.ceiling) throw new Error(`the board has ${grid.length} rows; ${board.ceiling} fit`);
  const rows = grid.map((line, y) => {
    if (line.length !== board.width || !/^[.#a-z]*$/i.test(line))
      throw new Error(`board row "${line}" must be ${board.width} of ".", "#" and letters`);
    const cells = line.split('').map((mark, x) => {
      if (mark === '.') return 0;
      let links = 0;
      for (const [link, dx, dy] of SIDES)
        if (grid[y + dy]?.[x + dx] === mark && (mark !== '#' || dy === 0)) links |= link;
      const shape = mark === '#' ? undefined : (findShape(shapes, mark) ?? shapes[0]);
      return makeCell(shape?.colour ?? GARBAGE, links);
    });
    return makeRow(cells);
  });
  return withRows(board, rows);
}

export const writeBoard = (board: Board): string[] =>
  board.rows.map((row) => row.cells.map((cell) => (cell ? '#' : '.')).join('')).reverse();

export const findShape = (shapes: readonly Shape[], letter: string): Shape | undefined =>
  shapes.find(({ name }) => name === letter);
