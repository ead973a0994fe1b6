// The colours and faces that players choose from.
import { type Message, msg } from '../messages/translate';
import { at } from '../util';

/** Indexes of `AVATAR_COLOURS` and `FACES`. They are stored, so both lists only grow. */
export interface Avatar {
  readonly colour: number;
  readonly face: number;
}

/** One for each seat of a full match. */
export const AVATAR_COLOURS: readonly { readonly name: Message; readonly hex: string }[] = [
  { name: msg('Red'), hex: '#f2707a' },
  { name: msg('Turquoise'), hex: '#4cc9e0' },
  { name: msg('Green'), hex: '#6fd6a0' },
  { name: msg('Purple'), hex: '#b488f0' },
  { name: msg('Orange'), hex: '#f79a55' },
  { name: msg('Blue'), hex: '#7aa2f7' },
  { name: msg('Pink'), hex: '#ffa3d1' },
  { name: msg('Lime'), hex: '#c3e060' },
];

/** The dark blocks of each face on a 7×7 grid, with `/` between rows. People choose from the first twelve. */
export const FACES: readonly string[] = [
  '......./.#...#./.#...#./......./.#...#./..###../.......',
  '......./.#...#./.#...#./......./..###../...#.../.......',
  '......./.#...../.#..##./......./.#####./..###../.......',
  '......./.##.##./.##.##./......./..#.#../...#.../.......',
  '......./#######/.##.##./......./.....#./..###../.......',
  '.#...#./#.#.#.#/......./......./.#####./.#####./..###..',
  '##...##/#.....#/..#.#../..#.#../......./#..#..#/.##.##.',
  '......./.#...#./.#...#./......./..###../..#.#../..###..',
  '......./.#...#./.#...#./......./.#####./...##../...##..',
  '......./..#.#../..#.#../......./#.###.#/.##.##./.......',
  '......./..#.#../..#.#../......./#.....#/.#####./.......',
  '......./.#...#./.#...#./......./.#####./..#.#../.......',
  // The CPU's levels, from sleepy to fierce.
  '......./......./.##.##./......./...#.../......./.......',
  '......./......./..#.#../......./..###../......./.......',
  '......./.#...#./......./......./.#...#./..###../.......',
  '###.###/#.###.#/###.###/......./......./..###../.......',
  '......./.##.##./.##.##./......./.#####./......./.......',
  '......./###.###/.##..##/......./.....#./.####../.......',
  '...#.../#######/#.###.#/#######/......./.#.#.#./.#.#.#.',
  '#.....#/.#...#./.##.##./......./......./.#####./.......',
  '#..#..#/#######/......./.##.##./......./.#####./.......',
  '#.....#/.##.##./.##.##./......./#######/#.#.#.#/.......',
];

export const PEOPLE_FACES = 12;

export const cpuAvatar = (level: number): Avatar => ({
  colour: (level + 2) % AVATAR_COLOURS.length,
  face: PEOPLE_FACES + level - 1,
});

export const colourOf = ({ colour }: Avatar): string => at(AVATAR_COLOURS, colour).hex;

/** The first colour and face that the fewest of `others` have. */
export function unusedAvatar(others: readonly Avatar[]): Avatar {
  const rarest = (part: keyof Avatar, choices: number): number => {
    const uses = Array.from(
      { length: choices },
      (_, n) => others.filter((other) => other[part] === n).length,
    );
    return uses.indexOf(Math.min(...uses));
  };
  return { colour: rarest('colour', AVATAR_COLOURS.length), face: rarest('face', PEOPLE_FACES) };
}
