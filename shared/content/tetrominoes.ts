import type { Kicks, Point, Shape } from '../rules/ruleset';
import { at } from '../util';
import { halfTurnKicks, inPlace, NO_SPECIAL_TURNS, picture, quarterTurns } from './shape-builders';

const COLOURS = { O: 2, I: 3, J: 4, L: 5, Z: 6, S: 7, T: 8 } as const;
type Letter = keyof typeof COLOURS;

// SRS kicks for turning clockwise out of turns 0 to 3.
// prettier-ignore
const SRS: Point[][] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
// prettier-ignore
const SRS_I: Point[][] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

/** Turning back tries the opposites of the kicks that led here. */
const reversed = (cw: Point[][]): Point[][] =>
  cw.map((_, turn) => at(cw, (turn + 3) % 4).map(([x, y]) => [0 - x, 0 - y]));

function srs(name: Letter, rows: string, centre: Point, cw: Point[][] | null): Shape {
  const turns = quarterTurns(picture(rows, [1, 1]), centre);
  const kicks = cw
    ? { cw, ccw: reversed(cw), half: halfTurnKicks(turns) }
    : inPlace(turns, ['cw', 'ccw', 'half']);
  return { name, colour: COLOURS[name], turns, kicks, ...NO_SPECIAL_TURNS, spins: name === 'T' };
}

/** Flat side down, with the lowest cells on the origin's row. */
export const TETROMINOES: readonly Shape[] = [
  srs('O', '.##/.##', [0.5, 0.5], null),
  srs('I', '..../####', [0.5, -0.5], SRS_I),
  srs('J', '#../###', [0, 0], SRS),
  srs('L', '..#/###', [0, 0], SRS),
  srs('Z', '##./.##', [0, 0], SRS),
  srs('S', '.##/##.', [0, 0], SRS),
  srs('T', '.#./###', [0, 0], SRS),
];

/** A set without kicks or spins, from a picture of each turn; pictures are split by spaces. */
export function drawnTetrominoes(
  pictures: Readonly<Record<Letter, string>>,
  origin: Point,
  rotations: readonly (keyof Kicks)[],
): Shape[] {
  return (Object.keys(COLOURS) as Letter[]).map((name) => {
    const turns = pictures[name].split(' ').map((rows) => picture(rows, origin));
    return { name, colour: COLOURS[name], turns, kicks: inPlace(turns, rotations), ...NO_SPECIAL_TURNS };
  });
}
