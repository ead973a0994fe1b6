import type { Mode } from '../engine/setup';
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

export const SOLO_MODES: readonly ModeOffer[] = [marathon];
export const MODE_IDS: readonly string[] = SOLO_MODES.map(({ id }) => id);

/** The wanted goal if the mode has it under these rules, else the nearest thing to its default. */
export function validGoal(mode: ModeOffer, offer: Offer, wanted: number | undefined): number {
  const goals = mode.goals(offer);
  return [wanted, mode.defaultGoal, ...goals].find((goal) => goal !== undefined && goals.includes(goal)) ?? 0;
}

export function resolveMode(mode: ModeOffer, offer: Offer, goal: number | undefined, level = 0): Mode {
  const { firstLevel } = offer.rules;
  return {
    id: mode.id,
    name: mode.name,
    startLevel: mode.choosesLevel ? clamp(level, firstLevel, offer.lastStartLevel) : firstLevel,
    levels: 'rules',
    lines: 0,
    timeLimit: 0,
    garbage: 0,
    rounds: 0,
    rankedBy: 'score',
    ...mode.traits(validGoal(mode, offer, goal)),
  };
}
