import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modern } from '../../shared/content/rulesets/modern';
import { cellsOf, isClear, rotated, type Piece } from '../../shared/rules/piece';
import type { Point, Shape } from '../../shared/rules/ruleset';
import { at, range } from '../../shared/util';
import { boardOf } from '../support/engine';

const MIRROR_NAMES: Readonly<Record<string, string>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

const sorted = (cells: readonly Point[]): Point[] => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
const reflected = (piece: Piece): Point[] =>
  sorted(cellsOf(piece).map(([x, y]) => [modern.width - 1 - x, y]));

function mirrorImage(piece: Piece): Piece {
  const name = MIRROR_NAMES[piece.shape.name] ?? piece.shape.name;
  const shape = at(
    modern.shapes.filter((each) => each.name === name),
    0,
  );
  const turn = (4 - piece.turn) % 4;
  const [fromX, fromY] = at(sorted(at(shape.turns, turn)), 0);
  const [toX, toY] = at(reflected(piece), 0);
  return { shape, turn, x: toX - fromX, y: toY - fromY };
}

const everywhere = (shape: Shape): Piece[] =>
  range(0, 3).flatMap((turn) => range(-1, 9).flatMap((x) => range(0, 4).map((y) => ({ shape, turn, x, y }))));

const anyRow = fc.string({ unit: fc.constantFrom('.', '.', '.', '#'), minLength: 10, maxLength: 10 });
const BOARDS = [[], ...fc.sample(fc.array(anyRow, { minLength: 6, maxLength: 6 }), { seed: 1, numRuns: 30 })];

test.each(modern.shapes)('a 180° turn of $name in a mirror is the mirror image of the turn', (shape) => {
  const kicksUsed = new Set<number>();
  for (const rows of BOARDS) {
    const board = boardOf(modern, rows);
    const mirror = boardOf(
      modern,
      rows.map((row) => [...row].reverse().join('')),
    );
    const pieces = everywhere(shape).filter((piece) => isClear(board, piece));
    const turns = pieces.map((piece) => rotated(board, piece, 'half'));
    const mirrorTurns = pieces.map((piece) => rotated(mirror, mirrorImage(piece), 'half'));
    expect(mirrorTurns.map((turned) => turned && sorted(cellsOf(turned.piece)).join(' '))).toEqual(
      turns.map((turned) => turned && reflected(turned.piece).join(' ')),
    );
    for (const turned of turns) if (turned) kicksUsed.add(turned.kick);
  }
  expect(kicksUsed.size > 1).toBe(shape.name !== 'O');
});

test.each(modern.shapes)('$name turns 180° anywhere in an empty well', (shape) => {
  const board = boardOf(modern, []);
  const pieces = everywhere(shape).filter((piece) => isClear(board, piece));
  expect(pieces.map((piece) => rotated(board, piece, 'half')?.piece.turn)).toEqual(
    pieces.map(({ turn }) => (turn + 2) % 4),
  );
});
