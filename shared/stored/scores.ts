import * as v from 'valibot';
import type { Tally } from '../engine/state';
import { duelSchema, type Duel } from './versus-results';
import { fields, listOf, or, section, text, type Format } from '../schema';
import { dateSchema, DEFAULT_NAME, idSchema, nameSchema } from './names';
import { count, tallySchema } from './outcome';

/** A solo game. Its replay has the same id. */
export interface Game {
  readonly id: string;
  /** When it ended, in ISO 8601. */
  readonly date: string;
  readonly name: string;
  readonly mode: string;
  /** The lines, or garbage rows, that end it; 0 if there is no such goal. */
  readonly goal: number;
  readonly rules: string;
  readonly rulesName: string;
  readonly seed: number;
  readonly seedChosen: boolean;
  readonly startLevel: number;
  readonly level: number;
  /** ms. */
  readonly time: number;
  readonly finished: boolean;
  readonly tally: Tally;
  /** Whether the main process played its replay to this result. */
  readonly verified: boolean;
}

/** A replay that is in no table: someone else's, a game taken over from a replay, or a match given up. */
export interface Extra {
  readonly id: string;
  /** When it was added. */
  readonly date: string;
  readonly imported: boolean;
  readonly title: string;
  readonly names: readonly string[];
  /** ms. */
  readonly time: number;
}

/** Each list is oldest first. */
export interface Scores {
  readonly games: readonly Game[];
  readonly duels: readonly Duel[];
  readonly extras: readonly Extra[];
  /** Ids. */
  readonly starred: readonly string[];
}

const flag = or(v.boolean(), false);

const gameSchema = fields<Game>({
  id: or(idSchema, ''),
  date: or(dateSchema, ''),
  name: or(nameSchema, DEFAULT_NAME),
  mode: or(text(100), ''),
  goal: count,
  rules: or(text(200), ''),
  rulesName: or(nameSchema, 'Unknown'),
  seed: count,
  seedChosen: flag,
  startLevel: count,
  level: count,
  time: count,
  finished: flag,
  tally: tallySchema,
  verified: flag,
});

const extraSchema = fields<Extra>({
  id: or(idSchema, ''),
  date: or(dateSchema, ''),
  imported: flag,
  title: or(text(600), 'Replay'),
  names: listOf(nameSchema),
  time: count,
});

export const SCORES: Format<Scores> = {
  migrations: [],
  indent: 2,
  schema: section<Scores>({
    games: listOf(gameSchema),
    duels: listOf(duelSchema),
    extras: listOf(extraSchema),
    starred: listOf(idSchema),
  }),
};
