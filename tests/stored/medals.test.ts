import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { standingOf } from '../../renderer/ui/game/standing';
import { describeTarget } from '../../renderer/ui/medal-words';
import { fullTally } from '../../shared/engine/tally';
import {
  bestMedal,
  MEDAL_TABLES,
  medalOf,
  medalPlaces,
  MEDALS,
  medalTargets,
  nextTarget,
  shareOf,
} from '../../shared/stored/medals';
import { isTimed, rankingOf, type Table } from '../../shared/stored/score-tables';
import { soloResultOf } from '../../shared/stored/score-updates';
import type { SoloResult } from '../../shared/stored/scores';
import { folderWith } from '../main/temp-folder';
import { openLibrary } from '../support/library';
import { mashedReplay } from '../support/replays';

const MARATHON = { mode: 'marathon', goal: 150, rules: 'modern' };
const SPRINT = { mode: 'sprint', goal: 40, rules: 'modern' };
const replay = mashedReplay(1);

/** A finished game whose ranked figure is `value`. */
const result = (table: Table, value: number, more: Partial<SoloResult> = {}): SoloResult => ({
  ...soloResultOf(replay, true),
  ...table,
  id: `game-${value}`,
  profile: 'ana',
  finished: true,
  time: isTimed(table) ? value : 1000,
  tally: fullTally(isTimed(table) ? {} : { [rankingOf(table)]: value }),
  ...more,
});

test('in every table, each medal is earned at its threshold, and just short of it only the one before', () => {
  for (const table of MEDAL_TABLES) {
    const name = JSON.stringify(table);
    const targets = medalTargets(table);
    const worse = rankingOf(table) === 'time' ? 1 : -1;
    expect(
      targets.map(({ medal }) => medal),
      name,
    ).toEqual(MEDALS);
    targets.forEach(({ medal, threshold }, index) => {
      expect(threshold, name).toBeGreaterThan(0);
      if (index > 0) expect(Math.sign(targets[index - 1].threshold - threshold), name).toBe(worse);
      expect(medalOf(result(table, threshold)), name).toBe(medal);
      if (threshold < Infinity)
        expect(medalOf(result(table, threshold + worse)), name).toBe(MEDALS[index - 1] ?? null);
    });
  }
});

test('a race earns bronze however slowly it is finished, and nothing if it is not', () => {
  expect(medalOf(result(SPRINT, 3_600_000))).toBe('bronze');
  expect(medalOf(result(SPRINT, 5000, { finished: false }))).toBeNull();
  expect(medalOf(result(SPRINT, 0))).toBeNull();
});

test.each<Partial<Table>>([
  { rules: 'custom-1' },
  { rules: 'constructor', mode: 'name', goal: 0 },
  { mode: '__proto__' },
  { goal: 151 },
  { mode: 'stages', goal: 0 },
])('there are no medals for %j', (change) => {
  const table = { ...MARATHON, ...change };
  expect([medalOf(result(table, 1e9)), nextTarget(table, null)]).toEqual([null, null]);
});

test('a player holds the medal of their own best in that table', () => {
  const games = [
    result(MARATHON, 80_000),
    result(MARATHON, 12_000),
    result(MARATHON, 900_000, { profile: 'bob' }),
    result({ ...MARATHON, goal: 0 }, 250_000),
  ];
  expect(['ana', 'bob', 'cy'].map((who) => bestMedal(games, MARATHON, who))).toEqual([
    'silver',
    'platinum',
    null,
  ]);
  expect(medalPlaces(games, 'ana').flatMap(({ medal }) => medal ?? [])).toEqual(['silver', 'gold']);
});

test.each([
  [MARATHON, 'gold', 'Platinum at 400,000'],
  [MARATHON, 'platinum', null],
  [SPRINT, null, 'Finish to win bronze'],
  [SPRINT, 'silver', 'Gold at 2:00'],
  [{ mode: 'marathon', goal: 999, rules: 'arcade' }, 'silver', 'Gold at Grade S1'],
] as const)('in %j, after %s comes %s', (table, held, text) => {
  const target = nextTarget(table, held);
  expect(target && describeTarget(table, target)).toBe(text);
});

test('nearness to a figure runs from 0 to 1, whichever way the table ranks', () => {
  expect([0, 50, 200].map((score) => shareOf(result(MARATHON, score), 100))).toEqual([0, 0.5, 1]);
  expect([400, 50].map((time) => shareOf(result(SPRINT, time), 100))).toEqual([0.25, 1]);
  expect(shareOf(result(SPRINT, 50, { finished: false }), 100)).toBe(0);
  expect(shareOf(result(MARATHON, 0), 0)).toBe(1);
});

test.each([
  [100_000, 'Gold medal', 'gold', '100.000 s faster than your last best'],
  [199_500, 'New record', 'silver', '0.500 s faster than your last best'],
  [300_000, null, 'bronze', '100.000 s slower than your best'],
])('after a silver Sprint, one of %i ms is hailed as %s', (time, feat, medal, text) => {
  const games = [result(SPRINT, 200_000), result(SPRINT, time, { id: replay.id })];
  expect(standingOf(replay, games)).toMatchObject({ feat, medal, text });
});

test.each([
  ['data-1', ['gold', 'platinum']],
  ['data-2', ['bronze', 'gold']],
])('the scores of %s, which are older than medals, earn them', async (name, medals) => {
  const text = readFileSync(join(import.meta.dirname, '../golden', name, 'scores.json'), 'utf8');
  const { games } = await openLibrary(folderWith({ 'scores.json': text })).calls.readLibrary(null);
  expect(games.map(medalOf)).toEqual(medals);
});
