import type { Goal } from '../engine/setup';
import type { Randomizer, Ruleset } from '../rules/ruleset';
import { at } from '../util';
import tuned from './weights.json' with { type: 'json' };

/** What each feature is worth, for one unit of it. A style that does not list a feature ignores it. */
const NO_WEIGHTS = {
  // The stack.
  height: 0,
  /** The square of how far it reaches into the top rows. */
  danger: 0,
  /** Edges between filled and empty cells along rows. */
  sideEdges: 0,
  /** Empty cells with a filled one directly above; with one anywhere above; and the rows that have those. */
  roofs: 0,
  holes: 0,
  holedRows: 0,
  /** Holes that a piece could slide into. */
  overhangs: 0,
  /** Cells that must go before a hole is open. */
  cover: 0,
  /** Cells of shafts one column wide, the deeper counting more. */
  wells: 0,
  /** Steps between neighbouring columns, and their squares. */
  bumps: 0,
  cliffs: 0,
  /** Under fast gravity: rows of steps up on the way from the middle to a wall, and those short of the last column. */
  climbs: 0,
  innerClimbs: 0,
  /** Rows that are full but for the lowest column, and where that column is. */
  wellDepth: 0,
  wellAtWall: 0,
  wellByWall: 0,
  /** A slot for a T-spin that would clear this many rows. */
  slot0: 0,
  slot1: 0,
  slot2: 0,
  backToBack: 0,
  /** Rows of a surge that has been charged. */
  charge: 0,
  /** Bombs, the rows that hold one, and full rows, which hold none. */
  bombs: 0,
  armedRows: 0,
  fullRows: 0,

  // The moves that led to it.
  /** The height of the piece's middle. */
  landing: 0,
  attack: 0,
  rows: 0,
  /** A clear that ends a run of back to back, or would. */
  easyClear: 0,
  /** Steps of a chain after the first. */
  chain: 0,
  /** A piece that could spin, placed without a full spin that clears. */
  wastedSpin: 0,
  /** Cells blown up, and those of them that were garbage. */
  cells: 0,
  garbage: 0,
  /** Emptying the well, where that is the goal. It is earned again for each piece in view that was not needed. */
  emptyWell: 0,

  /** Not a feature: how far each row of pressure moves these weights towards those that only survive. */
  caution: 0,
};

export type Weights = Readonly<typeof NO_WEIGHTS>;
export type PlayStyle = keyof typeof tuned;

const STYLES: Readonly<Record<PlayStyle, Partial<Weights>>> = tuned;

/** `npm run tune` writes these. */
export const weightsOf = (style: PlayStyle): Weights => ({ ...NO_WEIGHTS, ...STYLES[style] });

/** Each weight, changed. */
export const mapWeights = (
  weights: Weights,
  change: (value: number, key: keyof Weights) => number,
): Weights => {
  const changed = { ...weights };
  for (const key of Object.keys(weights) as (keyof Weights)[]) changed[key] = change(weights[key], key);
  return changed;
};

/** With fewer pieces in view than this, counting hold, stacking for an attack is a risk. */
const PIECES_TO_PLAN_WITH = 3;
/** These never withhold a shape for long, so a well that is left for it gets filled. */
const STEADY_RANDOMIZERS: readonly Randomizer[] = ['bag', 'history'];
/** Goals that big clears do nothing for. */
const PLAIN_GOALS: readonly Goal['kind'][] = ['race', 'dig', 'survival', 'stages', 'task'];

const hasLargePieces = ({ shapes }: Ruleset): boolean => shapes.some(({ turns }) => at(turns, 0).length > 4);

const seesAhead = ({ previews, hold }: Ruleset): boolean => previews + Number(hold) >= PIECES_TO_PLAN_WITH;

/** Whether the rules show enough pieces, and leave enough room, to stack for big clears. */
export function canAttack(rules: Ruleset): boolean {
  const { previews, randomizer, width, height, gravity, bombs } = rules;
  if (hasLargePieces(rules)) return seesAhead(rules) && gravity !== 'naive' && width >= 12 && height >= 24;
  const steady = previews > 0 && !bombs && height >= 20 && STEADY_RANDOMIZERS.includes(randomizer);
  return (seesAhead(rules) || steady) && width >= 8 && height >= 16;
}

export function styleFor(rules: Ruleset, attacking: boolean, goal: Goal['kind']): PlayStyle {
  const { gravity, bombs } = rules;
  const attacks = attacking && canAttack(rules) && !PLAIN_GOALS.includes(goal);
  if (bombs) return goal === 'stages' ? 'stages' : attacks ? 'bombAttack' : 'bombSurvival';
  if (hasLargePieces(rules) && gravity !== 'naive') return attacks ? 'largeAttack' : 'large';
  if (!attacks) return 'survival';
  if (!seesAhead(rules)) return 'cautiousAttack';
  return gravity === 'naive' ? 'attack' : gravity;
}
