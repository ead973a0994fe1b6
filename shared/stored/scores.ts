import * as v from 'valibot';
import type { Tally } from '../engine/tally';
import { fields, listOf, section, text, withDefault } from '../schema';
import type { Format } from './file-format';
import { dateSchema, DEFAULT_NAME, idSchema, nameSchema } from './names';
import { count, tallySchema } from './outcome';
import { versusResultSchema, type VersusResult } from './versus-results';

/** A solo game. Its replay has the same id. */
export interface SoloResult {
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
export interface UnrankedReplay {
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
  readonly games: readonly SoloResult[];
  readonly duels: readonly VersusResult[];
  readonly extras: readonly UnrankedReplay[];
  /** Ids. */
  readonly starred: readonly string[];
}

const flag = withDefault(v.boolean(), false);

const gameSchema = fields<SoloResult>({
  id: withDefault(idSchema, ''),
  date: withDefault(dateSchema, ''),
  name: withDefault(nameSchema, DEFAULT_NAME),
  mode: withDefault(text(100), ''),
  goal: count,
  rules: withDefault(text(200), ''),
  rulesName: withDefault(nameSchema, 'Unknown'),
  seed: count,
  seedChosen: flag,
  startLevel: count,
  level: count,
  time: count,
  finished: flag,
  tally: tallySchema,
  verified: flag,
});

const extraSchema = fields<UnrankedReplay>({
  id: withDefault(idSchema, ''),
  date: withDefault(dateSchema, ''),
  imported: flag,
  title: withDefault(text(600), 'Replay'),
  names: listOf(nameSchema),
  time: count,
});

export const SCORES: Format<Scores> = {
  migrations: [],
  indent: 2,
  schema: section<Scores>({
    games: listOf(gameSchema),
    duels: listOf(versusResultSchema),
    extras: listOf(extraSchema),
    starred: listOf(idSchema),
  }),
};
