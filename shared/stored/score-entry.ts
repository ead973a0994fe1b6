// The fields that solo games, Versus matches and unranked replays share in the score file.
import { integer, text, withDefault } from '../schema';
import { dateSchema, idSchema, playerNameSchema } from './names';

export interface Entry {
  /** Its replay has the same id. */
  readonly id: string;
  /** When it ended or was imported, in ISO 8601. */
  readonly date: string;
  /** Counts up as entries arrive, whatever the clock says. 0 for an entry from version 1. */
  readonly order: number;
}

/** Whose a result is. */
export interface Owner {
  /** A profile's id. It stays when the profile is renamed or deleted. Empty only until `withCurrentNames` links it. */
  readonly profile: string;
  /** The profile's name now, or its last one. A CPU's follows from its id, in the present language. */
  readonly name: string;
}

export const ENTRY_FIELDS = {
  id: withDefault(idSchema, ''),
  date: withDefault(dateSchema, ''),
  order: withDefault(integer(0), 0),
};

export const OWNER_FIELDS = {
  profile: withDefault(text(300), ''),
  name: playerNameSchema,
};

/** Sorts the first to arrive first. */
export const byArrival = (a: Entry, b: Entry): number =>
  a.order - b.order || (a.date < b.date ? -1 : Number(a.date > b.date));
