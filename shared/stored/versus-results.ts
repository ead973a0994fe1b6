import { fields, listOf, or, section, text, whole } from '../schema';
import { dateSchema, DEFAULT_NAME, idSchema, nameSchema } from './names';

export interface Duellist {
  /** A profile's id, so that a tally outlives a change of name. */
  readonly profile: string;
  readonly name: string;
  /** Rounds. */
  readonly wins: number;
}

/** A Versus match that was played to its end. */
export interface Duel {
  readonly id: string;
  readonly date: string;
  readonly rulesName: string;
  readonly players: readonly Duellist[];
}

export const duelSchema = fields<Duel>({
  id: or(idSchema, ''),
  date: or(dateSchema, ''),
  rulesName: or(nameSchema, 'Unknown'),
  players: listOf(
    section<Duellist>({
      profile: or(text(100), ''),
      name: or(nameSchema, DEFAULT_NAME),
      wins: or(whole(0), 0),
    }),
  ),
});

/** How many matches each of a pair of profiles has won against the other, whichever seats they had. */
export function tallyOf(duels: readonly Duel[], profiles: readonly string[]): number[] {
  const winners = duels
    .filter(({ players }) => profiles.every((id) => players.some(({ profile }) => profile === id)))
    .map(({ players }) => players.toSorted((a, b) => b.wins - a.wins)[0]?.profile);
  return profiles.map((id) => winners.filter((winner) => winner === id).length);
}
