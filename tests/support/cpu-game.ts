import { handlingOf, levelAt, searchOptionsOf } from '../../shared/bot/cpu-levels';
import { createCpuPlayer, runBots } from '../../shared/bot/cpu-player';
import { search, type SearchOptions } from '../../shared/bot/search';
import { weightsOf } from '../../shared/bot/weights';
import type { MatchEvent } from '../../shared/engine/events';
import type { Input } from '../../shared/engine/inputs';
import { advance, createMatch } from '../../shared/engine/match';
import type { Setup } from '../../shared/engine/setup';
import type { Match } from '../../shared/engine/state';
import { MS } from '../../shared/time';

export interface CpuGameOptions {
  /** By seat. */
  levels: number[];
  enough?: (match: Match) => boolean;
  /** Changes to each level's own. */
  options?: Partial<SearchOptions>;
  /** Wraps each search. */
  thinking?: <T>(search: () => T) => T;
  events?: MatchEvent[];
}

/** CPU players play a match by their buttons, with the search answering at once. */
export function cpuGame(
  given: Setup,
  { levels, enough, options, thinking = (search) => search(), events }: CpuGameOptions,
) {
  const setup = {
    ...given,
    seats: given.seats.map((seat, index) => ({ ...seat, handling: handlingOf(levelAt(levels[index])) })),
  };
  const match = createMatch(setup);
  const log: Input[] = [];
  const cpus = levels.map((level, seat) => {
    const own = { ...searchOptionsOf(setup.rules, setup.mode.goal, level), ...options };
    return createCpuPlayer(seat, levelAt(level), (input, seed, answer) =>
      answer(thinking(() => search(setup.rules, input, own, seed))),
    );
  });
  for (let time = 0; match.phase !== 'over' && !enough?.(match); time += 100 * MS) {
    runBots(match, cpus, time, log, events);
    advance(match, [], time, events);
  }
  return { setup, match, log };
}

/** For long games that must be quick to make: the top level's hands, with little thought and no risks. */
export const CAREFUL = { nodes: 300, previews: 1, tucks: false, weights: weightsOf('survival') };
