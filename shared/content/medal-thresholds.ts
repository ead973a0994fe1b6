// What earns each medal. docs/records.md says how the figures were chosen.

/** For bronze, silver, gold and platinum, in the unit that the table ranks by: points, ms or a grade's number. */
export type Thresholds = readonly [number, number, number, number];

const seconds = (...[a, b, c, d]: Thresholds): Thresholds => [a * 1000, b * 1000, c * 1000, d * 1000];

/** By mode id and goal. */
const PROVISIONAL: Readonly<Record<string, Readonly<Record<number, Thresholds>>>> = {
  marathon: {
    150: [10_000, 75_000, 150_000, 300_000],
    0: [10_000, 75_000, 200_000, 500_000],
    999: [2, 6, 9, 15],
  },
  sprint: {
    20: seconds(210, 100, 60, 30),
    40: seconds(420, 200, 120, 60),
    100: seconds(1080, 500, 300, 150),
  },
  ultra: { 0: [1000, 5000, 15_000, 40_000] },
  dig: { 10: seconds(300, 120, 60, 30), 18: seconds(480, 240, 120, 60), 100: seconds(2400, 1200, 600, 300) },
  survival: { 0: seconds(90, 180, 300, 420) },
  stages: { 0: [5000, 50_000, 150_000, 300_000] },
};

export const thresholdsFor = (mode: string, goal: number): Thresholds | undefined =>
  PROVISIONAL[mode]?.[goal];
