import { expect, test } from 'vitest';
import { TOP_LEVEL } from '../../shared/bot/cpu-levels';
import { placementsOf } from '../../shared/bot/move-generator';
import { UNHURRIED } from '../../shared/bot/movement';
import { pack } from '../../shared/bot/piece-masks';
import { dig, stages, survival } from '../../shared/content/modes';
import { arcade } from '../../shared/content/rulesets/arcade';
import { blast } from '../../shared/content/rulesets/blast';
import { type CustomOptions, customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { league } from '../../shared/content/rulesets/league';
import { modern } from '../../shared/content/rulesets/modern';
import { pento } from '../../shared/content/rulesets/pento';
import type { MatchEvent } from '../../shared/engine/events';
import type { Match } from '../../shared/engine/state';
import { shapeAt, withBombCells } from '../../shared/rules/dealt-shapes';
import { countHalfTurns, countOtherSpins, cpuGame, soloSetup } from '../support/cpu-game';
import { boardOf, repeated, setupFor } from '../support/engine';

const QUICK = { levels: [TOP_LEVEL], options: { nodes: 2000 } };
const after = (pieces: number) => (match: Match) => match.seats[0].tally.pieces >= pieces;

test('under instant gravity it turns pieces as they enter, and makes quads', () => {
  const events: MatchEvent[] = [];
  const { match } = cpuGame(setupFor(arcade, { level: 500 }), { ...QUICK, events, enough: after(200) });
  expect(match.phase).toBe('playing');
  expect(events.filter((event) => event.kind === 'spawn' && event.piece.turn > 0).length).toBeGreaterThan(50);
  expect(match.seats[0].tally.quads).toBeGreaterThan(2);
});

test('under League it uses the 180° turn and the spins of other pieces than T', () => {
  const events: MatchEvent[] = [];
  cpuGame(setupFor(league), { ...QUICK, events, enough: after(100) });
  expect(countHalfTurns(events)).toBeGreaterThan(2);
  expect(countOtherSpins(events)).toBeGreaterThan(2);
});

test.each([pento, blast])('under $name it stacks for clears of four rows', (rules) => {
  expect(
    cpuGame(setupFor(rules), { ...QUICK, enough: after(120) }).match.seats[0].tally.quads,
  ).toBeGreaterThan(2);
});

test('it clears stages, and digs out garbage with bombs', () => {
  const staged = cpuGame(soloSetup(blast, stages, 1), {
    ...QUICK,
    enough: ({ seats }) => seats[0].tally.stages === 3,
  });
  expect(staged.match.seats[0].tally.stages).toBe(3);
  const dug = cpuGame(soloSetup(blast, dig, 1), { ...QUICK, enough: after(50) });
  expect(dug.match.seats[0].status).toBe('finished');
});

test('an O with one bomb has four times the placements of a plain one', () => {
  const count = (number: number) =>
    placementsOf(boardOf(blast, []), { shape: shapeAt(blast, number), turn: 0, x: 4, y: 20 }).length;
  expect([count(0), count(withBombCells(0, 1)), count(withBombCells(0, 15))]).toEqual([9, 36, 9]);
});

test('under gravity it does not count on stopping a piece part of the way down a shaft', () => {
  const board = boardOf(arcade, [...repeated('#########.', 9), ...repeated('########..', 4), '#########.']);
  const reaches = (fall: number) =>
    placementsOf(board, { shape: shapeAt(arcade, 1), turn: 1, x: 8, y: 18 }, { ...UNHURRIED, fall }).includes(
      pack(8, 1, 1),
    );
  expect([reaches(0), reaches(1)]).toEqual([true, false]);
});

test('it plans again when garbage rises under its piece', () => {
  const events: MatchEvent[] = [];
  let searches = 0;
  const { match } = cpuGame(soloSetup(modern, survival, 1), {
    levels: [4],
    events,
    enough: after(60),
    thinking: (think) => (searches++, think()),
  });
  const rises = events.filter(({ kind }) => kind === 'garbage').length;
  expect(rises).toBeGreaterThan(8);
  expect(searches).toBeGreaterThan(60 + rises / 2);
  expect(match.seats[0].board.rows.length).toBeLessThan(rises);
});

test.each<Partial<CustomOptions>>([
  { bombs: true, gravity: 'cascade' },
  { bombs: true, gravity: 'sticky', pieces: 'pentominoes', width: 12 },
  { turning: 'arcade', spins: 'all', attack: 'league' },
  { pieces: 'both', spins: 'all', width: 12 },
])('it lasts under custom rules with %o', (options) => {
  const rules = customRules('Custom', { ...DEFAULT_OPTIONS, ...options });
  const { match } = cpuGame(setupFor(rules), { ...QUICK, enough: after(80) });
  expect([match.phase, match.seats[0].board.rows.length < 15]).toEqual(['playing', true]);
});
