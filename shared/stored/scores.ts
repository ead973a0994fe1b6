import * as v from 'valibot';
import type { Mode } from '../engine/setup';
import type { Match, Tally } from '../engine/state';
import { MS } from '../engine/time';
import { at } from '../util';
import { duelSchema, type Duel } from './duels';
import { fields, listOf, or, section, text, whole, type Format } from './fields';
import { dateSchema, DEFAULT_NAME, idSchema, nameSchema } from './names';

/** How a solo game came out. */
export interface Result {
  readonly mode: string;
  /** The lines, or garbage rows, that end it; 0 if there is no such goal. */
  readonly goal: number;
  readonly rules: string;
  readonly rulesName: string;
  readonly seed: number;
  readonly startLevel: number;
  readonly level: number;
  /** ms. */
  readonly time: number;
  /** Whether it reached the mode's end, rather than topping out or being given up. */
  readonly finished: boolean;
  readonly tally: Tally;
}

export interface Game extends Result {
  readonly id: string;
  /** When it ended, in ISO 8601. */
  readonly date: string;
  readonly name: string;
  /** Whether the player picked the seed, and so could know the pieces. */
  readonly seedChosen: boolean;
}

export interface Scores {
  /** Every solo game, oldest first. */
  readonly games: readonly Game[];
  readonly duels: readonly Duel[];
}

export const goalOf = (mode: Mode): number => mode.lines || mode.garbage;

export function resultOf(match: Match): Result {
  const { rules, mode, seed } = match.setup;
  const { progress, status, tally } = at(match.seats, 0);
  return {
    mode: mode.id,
    goal: goalOf(mode),
    rules: rules.id,
    rulesName: rules.name,
    seed,
    startLevel: mode.startLevel,
    level: progress.level,
    time: Math.floor(match.time / MS),
    finished: status === 'finished',
    tally: { ...tally },
  };
}

const count = or(whole(0), 0);

const tallySchema = section<Tally>({
  score: count,
  lines: count,
  pieces: count,
  singles: count,
  doubles: count,
  triples: count,
  quads: count,
  spins: count,
  allClears: count,
  longestChain: count,
  longestCombo: count,
  attack: count,
});

export const gameSchema = fields<Game>({
  id: or(idSchema, ''),
  date: or(dateSchema, ''),
  name: or(nameSchema, DEFAULT_NAME),
  mode: or(text(100), ''),
  goal: count,
  rules: or(text(200), ''),
  rulesName: or(nameSchema, 'Unknown'),
  seed: count,
  seedChosen: or(v.boolean(), false),
  startLevel: count,
  level: count,
  time: count,
  finished: or(v.boolean(), false),
  tally: tallySchema,
});

export const SCORES: Format<Scores> = {
  migrations: [],
  schema: section<Scores>({ games: listOf(gameSchema), duels: listOf(duelSchema) }),
};
