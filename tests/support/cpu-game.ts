import { handlingOf, levelAt, searchOptionsOf } from '../../shared/bot/cpu-levels';
import { createCpuPlayer, runBots } from '../../shared/bot/cpu-player';
import { search, type SearchOptions } from '../../shared/bot/search';
import { weightsOf } from '../../shared/bot/weights';
import { type ModeOption, resolveMode } from '../../shared/content/modes';
import { findRuleset, rulesetOption } from '../../shared/content/rulesets';
import type { MatchEvent } from '../../shared/engine/events';
import { BUTTON, type Input } from '../../shared/engine/inputs';
import { advance, createMatch } from '../../shared/engine/match';
import type { Setup } from '../../shared/engine/setup';
import type { Match } from '../../shared/engine/state';
import type { Ruleset } from '../../shared/rules/ruleset';
import { MS } from '../../shared/time';
import { setupFor } from './engine';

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

/** One seat in a mode as the menus start it. */
export const soloSetup = (rules: Ruleset, mode: ModeOption, seed: number, goal?: number): Setup =>
  setupFor(rules, { seed, mode: resolveMode(mode, findRuleset(rules.id) ?? rulesetOption(rules, ''), goal) });

export function countHalfTurns(events: readonly MatchEvent[]) {
  return events.filter((event) => event.kind === 'press' && event.buttons & BUTTON.half).length;
}

/** Spins that clear rows, by pieces to which the three-corner rule does not apply. */
export function countOtherSpins(events: readonly MatchEvent[]) {
  return events.filter(
    (event) =>
      event.kind === 'lock' && event.spin !== 'none' && event.chain.length > 0 && !event.piece.shape.spins,
  ).length;
}
