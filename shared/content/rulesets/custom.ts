import { boundsOf } from '../../rules/collision';
import type { Gravity, Randomizer, Ruleset, Shape } from '../../rules/ruleset';
import { MS } from '../../time';
import { at } from '../../util';
import { PENTOMINOES } from '../pentominoes';
import { inPlace } from '../shape-builders';
import { TETROMINOES } from '../tetrominoes';
import { lockDelayOf, modern } from './modern';
import { sticky } from './sticky';

const PIECE_SETS = {
  tetrominoes: TETROMINOES,
  pentominoes: PENTOMINOES,
  both: [...TETROMINOES, ...PENTOMINOES],
};

const TURNINGS = {
  kicks: (shape: Shape): Shape => shape,
  plain: (shape: Shape): Shape => ({ ...shape, kicks: inPlace(shape.turns, ['cw', 'ccw', 'half']) }),
  clockwise: (shape: Shape): Shape => ({ ...shape, kicks: inPlace(shape.turns, ['cw']) }),
};

/** What a player may change about Modern. */
export interface CustomOptions {
  readonly width: number;
  readonly height: number;
  readonly pieces: keyof typeof PIECE_SETS;
  readonly turning: keyof typeof TURNINGS;
  readonly randomizer: Randomizer;
  readonly gravity: Gravity;
  readonly entry: 'centred' | 'anywhere';
  readonly previews: number;
  readonly hold: boolean;
  readonly ghost: boolean;
  /** ms. With 0, a piece locks when a fall is blocked. */
  readonly lockDelay: number;
}

export const CUSTOM_RANGES = {
  width: [4, 20],
  height: [8, 40],
  previews: [0, 7],
  lockDelay: [0, 2000],
} as const;

export const CUSTOM_CHOICES = {
  pieces: ['tetrominoes', 'pentominoes', 'both'],
  turning: ['kicks', 'plain', 'clockwise'],
  randomizer: ['bag', 'reroll', 'uniform'],
  gravity: ['naive', 'sticky', 'cascade'],
  entry: ['centred', 'anywhere'],
} as const;

export const DEFAULT_OPTIONS: CustomOptions = {
  width: 10,
  height: 20,
  pieces: 'tetrominoes',
  turning: 'kicks',
  randomizer: 'bag',
  gravity: 'naive',
  entry: 'centred',
  previews: 5,
  hold: true,
  ghost: true,
  lockDelay: 500,
};

/** Why these options cannot be played, or null if they can. */
export function customRulesError({ width, pieces }: CustomOptions): string | null {
  const boxes = PIECE_SETS[pieces].map(({ turns }) => boundsOf(at(turns, 0)));
  const longest = Math.max(...boxes.map(({ left, right }) => right - left + 1));
  return width < longest
    ? `The longest of those pieces is ${longest} cells, so it cannot fit a well ${width} wide.`
    : null;
}

/** Score tables go by this id, so it spells out every option, and must stay as it is for the same options. */
const customId = (o: CustomOptions): string =>
  [
    `custom:${o.width}x${o.height}`,
    ...[o.pieces, o.turning, o.randomizer, o.gravity, o.entry, `next${o.previews}`],
    ...[o.hold ? 'hold' : 'nohold', o.ghost ? 'ghost' : 'noghost', `lock${o.lockDelay}`],
  ].join('-');

export function customRules(name: string, options: CustomOptions): Ruleset {
  const { width, height, randomizer, gravity, previews, hold, ghost, lockDelay } = options;
  const column = options.entry === 'centred' ? 'centre-left' : 'random';
  return {
    ...modern,
    id: customId(options),
    name,
    width,
    height,
    randomizer,
    gravity,
    previews,
    hold,
    ghost,
    shapes: PIECE_SETS[options.pieces].map(TURNINGS[options.turning]),
    entry: { ...modern.entry, row: height, column, lastColumn: width },
    locking: lockDelay > 0 ? lockDelayOf(lockDelay * MS) : { kind: 'blocked' },
    delays: gravity === 'naive' ? modern.delays : sticky.delays,
  };
}
