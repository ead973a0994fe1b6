import { t } from '../../messages/translate';
import { boundsOf } from '../../rules/collision';
import type { Gravity, Randomizer, Rotation, Ruleset, Shape } from '../../rules/ruleset';
import { MS } from '../../time';
import { at } from '../../util';
import { ARCADE_TETROMINOES } from '../arcade-tetrominoes';
import { PENTOMINOES } from '../pentominoes';
import { inPlace, withImmobileSpins, withoutSpins } from '../shape-builders';
import { SRS_PLUS_TETROMINOES } from '../srs-plus';
import { TETROMINOES } from '../tetrominoes';
import { arcade } from './arcade';
import { blast } from './blast';
import { league } from './league';
import { lockDelayOf, modern } from './modern';
import { sticky } from './sticky';

const PIECE_SETS = {
  tetrominoes: TETROMINOES,
  pentominoes: PENTOMINOES,
  both: [...TETROMINOES, ...PENTOMINOES],
};

type Shapes = readonly Shape[];

const turningInPlace =
  (allowed: readonly Rotation[]) =>
  (shapes: Shapes): Shapes =>
    shapes.map((shape) => ({ ...shape, kicks: inPlace(shape.turns, allowed) }));

const TURNINGS = {
  kicks: (shapes: Shapes): Shapes => shapes,
  plain: turningInPlace(['cw', 'ccw', 'half']),
  clockwise: turningInPlace(['cw']),
  league: (): Shapes => SRS_PLUS_TETROMINOES,
  // Its T does not turn about its centre, so the three-corner rule cannot apply.
  arcade: (): Shapes => ARCADE_TETROMINOES.map((shape) => ({ ...shape, immobileSpins: shape.name === 'T' })),
};

const SPINS = {
  t: (shape: Shape): Shape => shape,
  all: withImmobileSpins,
  none: withoutSpins,
};

const GARBAGE_RULES = { modern, league };

/** What a player may change about Modern. */
export interface CustomOptions {
  readonly width: number;
  readonly height: number;
  readonly pieces: keyof typeof PIECE_SETS;
  readonly turning: keyof typeof TURNINGS;
  readonly randomizer: Randomizer;
  readonly gravity: Gravity;
  readonly spins: keyof typeof SPINS;
  readonly bombs: boolean;
  readonly attack: keyof typeof GARBAGE_RULES;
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
  turning: ['kicks', 'plain', 'clockwise', 'league', 'arcade'],
  randomizer: ['bag', 'reroll', 'uniform', 'history'],
  spins: ['t', 'all', 'none'],
  attack: ['modern', 'league'],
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
  spins: 't',
  bombs: false,
  attack: 'modern',
  entry: 'centred',
  previews: 5,
  hold: true,
  ghost: true,
  lockDelay: 500,
};

/** Why these options cannot be played, or null if they can. */
export function customRulesError({ width, pieces, turning, bombs, gravity }: CustomOptions): string | null {
  if (pieces !== 'tetrominoes' && (turning === 'league' || turning === 'arcade'))
    return t('League and Arcade turning are only for four-cell pieces.');
  if (bombs && gravity === 'naive')
    return t('Bombs need Sticky or Cascade, so that cells can fall after a blast.');
  const boxes = PIECE_SETS[pieces].map(({ turns }) => boundsOf(at(turns, 0)));
  const longest = Math.max(...boxes.map(({ left, right }) => right - left + 1));
  return width < longest
    ? t('The longest of those pieces is {longest} cells, so it cannot fit a well {width} wide.', {
        longest,
        width,
      })
    : null;
}

/** Score tables go by this id, and it must stay as it is for the same options. So the last three show only if changed. */
const customId = (o: CustomOptions): string =>
  [
    `custom:${o.width}x${o.height}`,
    ...[o.pieces, o.turning, o.randomizer, o.gravity, o.entry, `next${o.previews}`],
    ...[o.hold ? 'hold' : 'nohold', o.ghost ? 'ghost' : 'noghost', `lock${o.lockDelay}`],
    ...(o.spins === DEFAULT_OPTIONS.spins ? [] : [`spins${o.spins}`]),
    ...(o.bombs ? ['bombs'] : []),
    ...(o.attack === DEFAULT_OPTIONS.attack ? [] : [`attack${o.attack}`]),
  ].join('-');

export function customRules(name: string, options: CustomOptions): Ruleset {
  const { width, height, randomizer, gravity, previews, hold, ghost, lockDelay } = options;
  const column = options.entry === 'centred' ? 'centre-left' : 'random';
  const { streaks, attack, garbage } = GARBAGE_RULES[options.attack];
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
    streaks,
    attack,
    garbage,
    shapes: TURNINGS[options.turning](PIECE_SETS[options.pieces]).map(SPINS[options.spins]),
    opening: randomizer === 'history' && options.pieces === 'tetrominoes' ? arcade.opening : modern.opening,
    bombs: options.bombs ? blast.bombs : null,
    scoring: {
      ...(options.spins === 'all' ? league : modern).scoring,
      cell: (options.bombs ? blast : modern).scoring.cell,
    },
    entry: { ...modern.entry, row: height, column, lastColumn: width },
    locking: lockDelay > 0 ? lockDelayOf(lockDelay * MS) : { kind: 'blocked' },
    delays: gravity === 'naive' ? modern.delays : sticky.delays,
  };
}
