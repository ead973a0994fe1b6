import { fields, listOf, withDefault, section, text, integer } from '../schema';
import { dateSchema, DEFAULT_NAME, idSchema, nameSchema } from './names';

export interface VersusPlayer {
  /** A profile's id, so that a tally outlives a change of name. */
  readonly profile: string;
  readonly name: string;
  /** Rounds. */
  readonly wins: number;
}

/** A Versus match that was played to its end. */
export interface VersusResult {
  readonly id: string;
  readonly date: string;
  readonly rulesName: string;
  readonly players: readonly VersusPlayer[];
}

export const versusResultSchema = fields<VersusResult>({
  id: withDefault(idSchema, ''),
  date: withDefault(dateSchema, ''),
  rulesName: withDefault(nameSchema, 'Unknown'),
  players: listOf(
    section<VersusPlayer>({
      profile: withDefault(text(100), ''),
      name: withDefault(nameSchema, DEFAULT_NAME),
      wins: withDefault(integer(0), 0),
    }),
  ),
});

/** How many matches each of a pair of profiles has won against the other, whichever seats they had. */
export function headToHead(duels: readonly VersusResult[], profiles: readonly string[]): number[] {
  const winners = duels
    .filter(({ players }) => profiles.every((id) => players.some(({ profile }) => profile === id)))
    .map(({ players }) => players.toSorted((a, b) => b.wins - a.wins)[0]?.profile);
  return profiles.map((id) => winners.filter((winner) => winner === id).length);
}
