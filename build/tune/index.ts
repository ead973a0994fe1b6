// Tunes one style's weights by self-play: `npm run tune -- STYLE [GENERATIONS]`. In each generation, variations of
// the weights play against the garbage that the unvaried weights sent, and the mean moves towards the best.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SearchOptions } from '../../shared/bot/search';
import { mapWeights, type PlayStyle, styleFor, type Weights, weightsOf } from '../../shared/bot/weights';
import { resolveMode, stages } from '../../shared/content/modes';
import { rulesetOption } from '../../shared/content/rulesets';
import { arcade } from '../../shared/content/rulesets/arcade';
import { blast } from '../../shared/content/rulesets/blast';
import { cascade } from '../../shared/content/rulesets/cascade';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { modern } from '../../shared/content/rulesets/modern';
import { pento } from '../../shared/content/rulesets/pento';
import { sticky } from '../../shared/content/rulesets/sticky';
import { versusMode } from '../../shared/content/versus-mode';
import type { Mode } from '../../shared/engine/setup';
import { roll, seeded } from '../../shared/rules/random';
import type { Ruleset } from '../../shared/rules/ruleset';
import { at, range } from '../../shared/util';
import { PROJECT_ROOT } from '../setup/run-script';
import { selfPlay, type SelfPlayResult } from './self-play';

interface Arena {
  readonly rules: Ruleset;
  /** One round of Versus, unless this is given. */
  readonly mode?: Mode;
  readonly pieces: number;
  /** What a row of garbage and a link of a chain earn, and what a top-out costs. A stage earns 1. */
  readonly prizes: readonly [attack: number, link: number, topOut: number];
}

/** A low well with no previews or hold, so that even good weights top out often enough to be compared. */
const TUNING_RULES = customRules('', {
  ...DEFAULT_OPTIONS,
  height: 7,
  previews: 0,
  hold: false,
  randomizer: 'uniform',
});

const INSTANT_GRAVITY_LEVEL = 500;

const ARENAS: Readonly<Record<PlayStyle, Arena>> = {
  survival: { rules: TUNING_RULES, pieces: 12_000, prizes: [0, 0, 100] },
  attack: { rules: modern, pieces: 250, prizes: [1, 0, 25] },
  sticky: { rules: sticky, pieces: 200, prizes: [1, 3, 25] },
  cascade: { rules: cascade, pieces: 200, prizes: [1, 2, 25] },
  large: { rules: pento, pieces: 200, prizes: [1, 0, 60] },
  largeAttack: { rules: pento, pieces: 200, prizes: [1, 0, 25] },
  cautiousAttack: {
    rules: arcade,
    mode: { ...versusMode(arcade, 1), startLevel: INSTANT_GRAVITY_LEVEL },
    pieces: 1000,
    prizes: [1, 0, 100],
  },
  bombSurvival: {
    rules: { ...TUNING_RULES, gravity: 'sticky', bombs: blast.bombs },
    pieces: 3000,
    prizes: [0, 0, 100],
  },
  bombAttack: { rules: blast, pieces: 200, prizes: [1, 0, 25] },
  stages: {
    rules: blast,
    mode: resolveMode(
      stages,
      rulesetOption(blast, () => ''),
      0,
    ),
    pieces: 200,
    prizes: [0, 0, 2],
  },
};

const FILE = join(PROJECT_ROOT, 'shared/bot/weights.json');
const POPULATION = 24;
const ELITE = 6;
const NODES = 2500;
/** The benchmarks use seeds below this. */
const FIRST_SEED = 1_000_000;

const [style = '', generations = '20'] = process.argv.slice(2);
const isStyle = (name: string): name is PlayStyle => Object.hasOwn(ARENAS, name);
if (!isStyle(style)) throw new Error(`Give one of ${Object.keys(ARENAS).join(', ')}`);
const { rules, mode = versusMode(rules, 1), pieces, prizes } = ARENAS[style];
const random = seeded(Date.now(), 0);

const judging = (weights: Weights): SearchOptions => ({
  weights,
  defence: weightsOf(styleFor(rules, false, mode.goal.kind)),
  nodes: NODES,
  previews: 7,
  holds: true,
  tucks: true,
  noise: 0,
});
const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
const fitness = ({ attacks, links, topOuts, stages: cleared }: SelfPlayResult): number =>
  (prizes[0] * sum(attacks) + prizes[1] * links - prizes[2] * topOuts + cleared) / attacks.length;
/** Roughly normal. */
const wobble = (): number => (sum(range(1, 3).map(() => roll(random, 2001))) - 3000) / 1000;

let mean = weightsOf(style);
for (const generation of range(1, Number(generations))) {
  const seed = FIRST_SEED + roll(random, FIRST_SEED);
  const calm = new Array<number>(pieces).fill(0);
  const own = selfPlay(rules, mode, judging(mean), seed, calm);
  const barrage = prizes[0] > 0 ? own.attacks : calm;
  // Variations come in opposite pairs, and a weight of 0 stays 0.
  const tried = range(1, POPULATION / 2)
    .map(() => mapWeights(mean, (value) => (value === 0 ? 0 : wobble() * (0.25 * Math.abs(value) + 0.05))))
    .flatMap((step) => [1, -1].map((sign) => mapWeights(mean, (value, key) => value + sign * step[key])))
    .map((weights) => {
      const bouts = [calm, barrage].map((incoming, bout) =>
        selfPlay(rules, mode, judging(weights), seed + 1 + bout, incoming),
      );
      return { weights, score: sum(bouts.map(fitness)) / bouts.length };
    })
    .sort((a, b) => b.score - a.score);
  mean = mapWeights(mean, (_, key) =>
    Number((sum(tried.slice(0, ELITE).map(({ weights }) => weights[key])) / ELITE).toFixed(3)),
  );
  const stored = JSON.parse(readFileSync(FILE, 'utf8')) as object;
  const used = Object.fromEntries(Object.entries(mean).filter(([, value]) => value !== 0));
  writeFileSync(FILE, `${JSON.stringify({ ...stored, [style]: used }, null, 2)}\n`);
  const scores = [fitness(own), at(tried, POPULATION / 2).score, at(tried, 0).score].map((score) =>
    score.toFixed(3),
  );
  console.log(
    `${style} ${generation}: unopposed ${at(scores, 0)}, median ${at(scores, 1)}, best ${at(scores, 2)}`,
  );
}
