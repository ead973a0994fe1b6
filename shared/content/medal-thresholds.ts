// What earns each medal. docs/records.md says how the figures were chosen, and `npm run bench -- medals` checks them.
import { ARCADE_GRADES, ARCADE_LAST_LEVEL } from './rulesets/arcade';

/** For bronze, silver, gold and platinum, in the unit that the table ranks by: points, ms or a grade's number. */
export type Thresholds = readonly [number, number, number, number];

type ByGoal = Readonly<Record<number, Thresholds>>;
type ByMode = Readonly<Record<string, ByGoal>>;

/** From a time such as `1:30`. */
const ms = (time: string): number => 1000 * time.split(':').reduce((sum, part) => 60 * sum + Number(part), 0);

/** Bronze is for finishing, however long it takes. */
const race = (silver: string, gold: string, platinum: string): Thresholds => [
  Infinity,
  ms(silver),
  ms(gold),
  ms(platinum),
];

const lasting = (bronze: string, silver: string, gold: string, platinum: string): ByGoal => ({
  0: [ms(bronze), ms(silver), ms(gold), ms(platinum)],
});

const grade = (name: string): number => ARCADE_GRADES.steps.findIndex((step) => step.name === name);

const SPRINT: ByGoal = {
  20: race('2:00', '1:00', '0:30'),
  40: race('4:00', '2:00', '1:00'),
  100: race('10:00', '5:00', '2:30'),
};

/** For rules whose clears take longer to set up or to play out. */
const SLOWER_SPRINT: ByGoal = {
  20: race('2:30', '1:10', '0:40'),
  40: race('5:00', '2:15', '1:15'),
  100: race('12:00', '5:30', '3:00'),
};

/** For rules with no hard drop, or with long waits between pieces. */
const SLOWEST_SPRINT: ByGoal = {
  20: race('2:30', '1:30', '1:15'),
  40: race('5:00', '3:00', '2:30'),
  100: race('12:00', '7:30', '6:15'),
};

/** For rules under which cells fall into the holes. */
const CHAIN_DIG: ByGoal = {
  10: race('2:30', '0:40', '0:15'),
  18: race('5:00', '1:15', '0:30'),
  100: race('20:00', '7:00', '3:00'),
};

const DIG: ByGoal = {
  10: race('4:00', '1:00', '0:20'),
  18: race('7:00', '2:00', '0:40'),
  100: race('25:00', '10:00', '4:00'),
};

const SLOWER_DIG: ByGoal = {
  10: race('5:00', '1:30', '0:40'),
  18: race('8:00', '3:00', '1:15'),
  100: race('30:00', '15:00', '7:00'),
};

const SLOWEST_DIG: ByGoal = {
  10: race('5:00', '2:00', '1:15'),
  18: race('8:00', '4:00', '2:15'),
  100: race('40:00', '20:00', '15:00'),
};

const SURVIVAL = lasting('1:00', '2:30', '5:00', '9:00');
const SHORT_SURVIVAL = lasting('1:00', '2:00', '3:00', '4:00');

const MODERN: ByMode = {
  marathon: { 150: [10_000, 75_000, 175_000, 400_000], 0: [10_000, 75_000, 200_000, 1_000_000] },
  sprint: SPRINT,
  ultra: { 0: [2000, 6000, 15_000, 50_000] },
  dig: DIG,
  survival: SURVIVAL,
};

const CHAINS: ByMode = {
  ...MODERN,
  marathon: { 150: [15_000, 90_000, 175_000, 350_000], 0: [15_000, 90_000, 200_000, 1_000_000] },
  sprint: SLOWER_SPRINT,
  dig: CHAIN_DIG,
};

/** By the ids of the rules and the mode, and then by goal. */
const THRESHOLDS: Readonly<Record<string, ByMode>> = {
  modern: MODERN,
  sticky: CHAINS,
  cascade: CHAINS,
  blast: {
    marathon: { 150: [25_000, 200_000, 500_000, 800_000], 0: [25_000, 200_000, 500_000, 2_000_000] },
    sprint: SLOWER_SPRINT,
    ultra: { 0: [2500, 8000, 25_000, 75_000] },
    dig: DIG,
    survival: lasting('1:00', '3:00', '6:00', '9:00'),
    stages: { 0: [10_000, 150_000, 500_000, 2_000_000] },
  },
  league: MODERN,
  arcade: {
    marathon: { [ARCADE_LAST_LEVEL]: [grade('8'), grade('5'), grade('S1'), grade('S7')] },
    sprint: SLOWEST_SPRINT,
    ultra: { 0: [400, 1000, 3000, 6000] },
    dig: SLOWEST_DIG,
    survival: SHORT_SURVIVAL,
  },
  pento: {
    marathon: { 150: [2500, 10_000, 100_000, 300_000], 0: [2500, 10_000, 100_000, 750_000] },
    sprint: SLOWER_SPRINT,
    ultra: { 0: [1500, 5000, 12_000, 40_000] },
    dig: SLOWER_DIG,
    survival: lasting('1:00', '2:00', '4:00', '8:00'),
  },
  classic: {
    marathon: { 0: [3000, 20_000, 75_000, 200_000] },
    sprint: SLOWEST_SPRINT,
    ultra: { 0: [500, 1500, 2500, 4000] },
    dig: SLOWEST_DIG,
    survival: SHORT_SURVIVAL,
  },
  basic: {
    marathon: { 0: [7500, 100_000, 400_000, 1_000_000] },
    sprint: SLOWEST_SPRINT,
    ultra: { 0: [1000, 4000, 6000, 10_000] },
    dig: SLOWEST_DIG,
    survival: SHORT_SURVIVAL,
  },
  scatter: {
    marathon: { 150: [10_000, 75_000, 125_000, 175_000], 0: [10_000, 75_000, 150_000, 750_000] },
    sprint: SLOWER_SPRINT,
    ultra: { 0: [2000, 6000, 12_000, 35_000] },
    dig: SLOWER_DIG,
    survival: lasting('1:00', '2:00', '4:00', '5:30'),
  },
};

/** `rules` and `mode` may be any text from a file. */
export function thresholdsFor(rules: string, mode: string, goal: number): Thresholds | undefined {
  const byMode = Object.hasOwn(THRESHOLDS, rules) ? THRESHOLDS[rules] : undefined;
  return byMode && Object.hasOwn(byMode, mode) ? byMode[mode]?.[goal] : undefined;
}
