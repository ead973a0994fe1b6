import { endlessMode, type Mode } from '../engine/setup';
import { MINUTE } from '../engine/time';
import { clamp } from '../util';
import type { Offer } from './rulesets';

/** A mode as the menus offer it. */
export interface ModeOffer {
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  /** The goals to choose among under a ruleset; 0 is endless. */
  readonly goals: (offer: Offer) => readonly number[];
  readonly defaultGoal: number;
  readonly goalName: (goal: number) => string;
  readonly choosesLevel: boolean;
  /** What sets it apart from an endless game ranked by score. */
  readonly traits: (goal: number) => Partial<Mode>;
}

export const marathon: ModeOffer = {
  id: 'marathon',
  name: 'Marathon',
  blurb: 'Score all you can while the pieces fall ever faster.',
  goals: ({ endless }) => (endless ? [0] : [150, 0]),
  defaultGoal: 150,
  goalName: (goal) => (goal ? `${goal} lines` : 'Endless'),
  choosesLevel: true,
  traits: (lines) => ({ lines }),
};

export const sprint: ModeOffer = {
  id: 'sprint',
  name: 'Sprint',
  blurb: 'Clear a set number of lines as fast as you can.',
  goals: () => [20, 40, 100],
  defaultGoal: 40,
  goalName: (goal) => `${goal} lines`,
  choosesLevel: false,
  traits: (lines) => ({ lines, levels: 'fixed', rankedBy: 'time' }),
};

export const ultra: ModeOffer = {
  id: 'ultra',
  name: 'Ultra',
  blurb: 'Score all you can in two minutes.',
  goals: () => [0],
  defaultGoal: 0,
  goalName: () => '2 minutes',
  choosesLevel: false,
  traits: () => ({ timeLimit: 2 * MINUTE }),
};

export const dig: ModeOffer = {
  id: 'dig',
  name: 'Dig',
  blurb: 'Dig through rows of garbage as fast as you can.',
  goals: () => [10, 18, 100],
  defaultGoal: 10,
  goalName: (goal) => `${goal} rows`,
  choosesLevel: false,
  traits: (garbage) => ({ garbage, rankedBy: 'time' }),
};

export const SOLO_MODES: readonly ModeOffer[] = [marathon, sprint, ultra, dig];
export const MODE_IDS: readonly string[] = SOLO_MODES.map(({ id }) => id);

/** The wanted goal if the mode has it under these rules, else the nearest thing to its default. */
function validGoal(mode: ModeOffer, offer: Offer, wanted: number | undefined): number {
  const goals = mode.goals(offer);
  return [wanted, mode.defaultGoal, ...goals].find((goal) => goal !== undefined && goals.includes(goal)) ?? 0;
}

export function resolveMode(mode: ModeOffer, offer: Offer, goal: number | undefined, level = 0): Mode {
  const { firstLevel } = offer.rules;
  return {
    ...endlessMode(offer.rules, mode.id, mode.name),
    startLevel: mode.choosesLevel ? clamp(level, firstLevel, offer.lastStartLevel) : firstLevel,
    ...mode.traits(validGoal(mode, offer, goal)),
  };
}
