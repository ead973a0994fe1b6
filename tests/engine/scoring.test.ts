import { describe, expect, test } from 'vitest';
import { basic } from '../../shared/content/rulesets/basic';
import { modern } from '../../shared/content/rulesets/modern';
import { writeBoard } from '../../shared/rules/board-text';
import { drawn, fresh, held, play, repeated, setupFor, taps } from '../support/engine';

// prettier-ignore
const SPINS = [
  { name: 'a T-spin without rows', turn: 1, points: 400, rows: [
    '...#*.....',
    '.##.**####',
    '.###*#####'] },
  { name: 'a T-spin double', turn: 1, points: 1200, rows: [
    '...#*.....',
    '###.**####',
    '####*#####'] },
  { name: 'a double with only two corners', turn: 1, points: 300, rows: [
    '#...*.....',
    '###.**####',
    '####*#####'] },
  { name: 'a mini single against the wall', turn: 0, points: 200, rows: [
    '.*........',
    '***.......',
    '.#########'] },
  { name: 'a T-spin triple', turn: 0, points: 1600, rows: [
    '#*........',
    '***.......',
    '.#########',
    '..########',
    '.#########'] },
  { name: 'a double made full by the fifth kick', turn: 0, points: 1200, rows: [
    '#*........',
    '***.......',
    '.#########',
    '..########',
    '..########'] },
];

describe('Modern', () => {
  test.each(SPINS)('$name scores $points a level', ({ turn, rows, points }) => {
    const keys = [...taps('cw', 10), ...taps('hard', 20)];
    const { seat } = play(setupFor(modern, { level: 3 }), drawn('T', turn, rows), keys, 20);
    expect(seat.tally.score).toBe(3 * points);
  });

  test('a fall cancels a spin', () => {
    // prettier-ignore
    const position = drawn('T', 2, [
      '.#........',
      '***.......',
      '.*........',
      '..........']);
    const { events } = play(setupFor(modern), position, [...taps('ccw', 10), ...taps('hard', 20)], 20);
    expect(events.filter((event) => 'spin' in event)).toMatchObject([
      { kind: 'rotate', spin: 'mini' },
      { kind: 'lock', spin: 'none' },
    ]);
  });

  test.each([
    { name: 'gravity', keys: [], until: 900, score: 0 },
    { name: 'a hard drop of 19 rows', keys: taps('hard', 0), until: 0, score: 38 },
    { name: 'a soft drop of 4 rows', keys: held('soft', 0, 100), until: 900, score: 4 },
    {
      name: '4 soft and 15 hard',
      keys: [...held('soft', 0, 100), ...taps('hard', 110)],
      until: 110,
      score: 34,
    },
  ])('$name scores $score, whatever the level', ({ keys, until, score }) => {
    expect(play(setupFor(modern, { level: 5 }), fresh('T'), keys, until).seat.tally.score).toBe(score);
  });

  test('four quads running: back to back, combo, and the level before each clear', () => {
    const position = { board: repeated('#####.####', 17), queue: 'IIII' };
    const keys = [...taps('cw', 10, 20, 30, 40), ...taps('hard', 15, 25, 35, 45)];
    const drop = 2 * 17;
    let score = 0;
    for (const [until, points, level] of [
      [15, 800, 1],
      [25, 1200 + 50, 1],
      [35, 1200 + 100, 2],
      [45, (1200 + 150) * 2, 2],
    ] as const) {
      score += drop + points;
      expect(play(setupFor(modern), position, keys, until).seat).toMatchObject({
        tally: { score },
        progress: { level },
      });
    }
  });

  test('an empty well is multiplied by the level, and the score passes 32 bits', () => {
    const position = drawn('I', 1, repeated('#########*', 4));
    const { seat } = play(setupFor(modern, { level: 10_000_000 }), position, taps('hard', 0), 0);
    expect(seat.tally).toMatchObject({ score: 28_000_000_000, quads: 1, allClears: 1 });
  });
});

describe('Basic', () => {
  test.each([
    { start: 2, rows: 1, score: 200, level: 2, goal: 9 },
    { start: 2, rows: 2, score: 600, level: 2, goal: 7 },
    { start: 2, rows: 3, score: 1000, level: 2, goal: 5 },
    { start: 2, rows: 4, score: 1600, level: 2, goal: 2 },
    { start: 1, rows: 4, score: 800, level: 2, goal: 10 },
  ])('$rows rows at level $start score $score', ({ start, rows, score, level, goal }) => {
    const position = drawn('I', 1, [...repeated('.........*', 4 - rows), ...repeated('#########*', rows)]);
    const { seat } = play(setupFor(basic, { level: start }), position, taps('soft', 0), 0);
    expect(seat).toMatchObject({ tally: { score, lines: rows }, progress: { level, goal } });
    expect(writeBoard(seat.board)).toEqual(repeated('.........#', 4 - rows));
  });

  test('drops score nothing', () => {
    const { seat } = play(setupFor(basic), fresh('T'), held('soft', 0), 1000);
    expect(seat.tally).toMatchObject({ pieces: 1, score: 0 });
  });
});
