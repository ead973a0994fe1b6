// Queues, hold and the CPU name a piece by one number: its index in the rules' shapes, plus which cells are bombs.
import { at } from '../util';
import { DOWN, LEFT, linksWithin, RIGHT, UP } from './board';
import { MAX_SHAPE_CELLS, MAX_SHAPES, type Ruleset, type Shape } from './ruleset';

/** A shape as it is dealt. One with bombs is a copy of one of the rules' shapes. */
export interface DealtShape extends Shape {
  readonly bombs?: {
    /** Bit n is set where cell n of each turn is a bomb. */
    readonly cells: number;
    readonly plain: Shape;
  };
}

export const MAX_SHAPE_NUMBER = (MAX_SHAPES << MAX_SHAPE_CELLS) - 1;

export const plainIndexOf = (number: number): number => number % MAX_SHAPES;
export const bombCellsOf = (number: number): number => Math.floor(number / MAX_SHAPES);
export const withBombCells = (number: number, cells: number): number =>
  plainIndexOf(number) + cells * MAX_SHAPES;

const copies = new WeakMap<Shape, DealtShape[]>();

/** The same number always gives the same object, so whatever is worked out about a shape can be cached by it. */
export function shapeAt({ shapes }: Pick<Ruleset, 'shapes'>, number: number): DealtShape {
  const plain = at(shapes, plainIndexOf(number));
  const cells = bombCellsOf(number);
  if (cells === 0) return plain;
  const known = copies.get(plain) ?? [];
  copies.set(plain, known);
  return (known[cells] ??= { ...plain, bombs: { cells, plain } });
}

export const shapeNumber = ({ shapes }: Pick<Ruleset, 'shapes'>, shape: DealtShape): number =>
  shapes.indexOf(shape.bombs?.plain ?? shape) + (shape.bombs?.cells ?? 0) * MAX_SHAPES;

export const allBombCells = ({ turns }: Shape): number => (1 << at(turns, 0).length) - 1;

/** The cells that may hold a piece's one bomb: those that do not lie between two others in a line. */
export function singleBombCells({ turns }: Shape): number[] {
  const cells = at(turns, 0);
  return cells.flatMap(([x, y], index) => {
    const links = linksWithin(cells, x, y);
    const between = [LEFT | RIGHT, UP | DOWN].some((both) => (links & both) === both);
    return between ? [] : [1 << index];
  });
}
