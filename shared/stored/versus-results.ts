import * as v from 'valibot';
import { MAX_SEATS } from '../engine/setup';
import { fields, integer, listOf, section, text, withDefault } from '../schema';
import { rulesNameSchema } from './names';
import { type Entry, ENTRY_FIELDS, type Owner, OWNER_FIELDS } from './score-entry';
import { at } from '../util';

export interface VersusPlayer extends Owner {
  /** Rounds. */
  readonly wins: number;
  /** Absent in a match from before there were teams, where each player was on their own. */
  readonly team?: number;
}

/** A Versus match that was played to its end. */
export interface VersusResult extends Entry {
  /** An id. Empty for a match from version 1 under custom rules. */
  readonly rules: string;
  readonly rulesName: string;
  readonly players: readonly VersusPlayer[];
}

export const teamSchema = integer(0, MAX_SEATS - 1);

export const versusResultSchema = fields<VersusResult>({
  ...ENTRY_FIELDS,
  rules: withDefault(text(200), ''),
  rulesName: rulesNameSchema,
  players: listOf(
    section<VersusPlayer>({
      ...OWNER_FIELDS,
      wins: withDefault(integer(0), 0),
      team: v.optional(withDefault(v.optional(teamSchema), undefined)),
    }),
  ),
});

/** Whether the player's team won. Each of a team is credited with its rounds. */
export const wonMatch = ({ players }: VersusResult, { wins }: VersusPlayer): boolean =>
  wins > 0 && players.every((other) => other.wins <= wins);

/** The players by team. Two teams stand in the order of their seats, and more than two by rounds won. */
export function teamsOf<T extends Pick<VersusPlayer, 'wins' | 'team'>>(players: readonly T[]): T[][] {
  const teams = new Map<number, T[]>();
  players.forEach((player, seat) => {
    const key = player.team ?? MAX_SEATS + seat;
    teams.set(key, [...(teams.get(key) ?? []), player]);
  });
  const listed = [...teams.values()];
  return listed.length > 2 ? listed.sort((a, b) => at(b, 0).wins - at(a, 0).wins) : listed;
}

const lineUp = (profiles: readonly string[]): string => JSON.stringify(profiles.toSorted());

/**
 * For each profile, how many it has won of the matches between exactly these players, whichever seats and teams
 * they had. CPUs of one level share a profile, and are told apart by the order of their seats.
 */
export function headToHead(duels: readonly VersusResult[], profiles: readonly string[]): number[] {
  const wanted = lineUp(profiles);
  const between = duels.filter(({ players }) => lineUp(players.map(({ profile }) => profile)) === wanted);
  return profiles.map((id, seat) => {
    const earlier = profiles.slice(0, seat).filter((other) => other === id).length;
    const playerIn = ({ players }: VersusResult): VersusPlayer =>
      at(
        players.filter(({ profile }) => profile === id),
        earlier,
      );
    return between.filter((duel) => wonMatch(duel, playerIn(duel))).length;
  });
}
