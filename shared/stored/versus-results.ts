import { fields, integer, listOf, section, text, withDefault } from '../schema';
import { rulesNameSchema } from './names';
import { type Entry, ENTRY_FIELDS, type Owner, OWNER_FIELDS } from './score-entry';

export interface VersusPlayer extends Owner {
  /** Rounds. */
  readonly wins: number;
}

/** A Versus match that was played to its end. */
export interface VersusResult extends Entry {
  /** An id. Empty for a match from version 1 under custom rules. */
  readonly rules: string;
  readonly rulesName: string;
  readonly players: readonly VersusPlayer[];
}

export const versusResultSchema = fields<VersusResult>({
  ...ENTRY_FIELDS,
  rules: withDefault(text(200), ''),
  rulesName: rulesNameSchema,
  players: listOf(section<VersusPlayer>({ ...OWNER_FIELDS, wins: withDefault(integer(0), 0) })),
});

/** How many matches each of a pair of profiles has won against the other, whichever seats they had. */
export function headToHead(duels: readonly VersusResult[], profiles: readonly string[]): number[] {
  const winners = duels
    .filter(({ players }) => profiles.every((id) => players.some(({ profile }) => profile === id)))
    .map(({ players }) => players.toSorted((a, b) => b.wins - a.wins)[0]?.profile);
  return profiles.map((id) => winners.filter((winner) => winner === id).length);
}
