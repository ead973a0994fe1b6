import { describe, expect, test } from 'vitest';
import { cascade } from '../../shared/content/rulesets/cascade';
import { modern } from '../../shared/content/rulesets/modern';
import { pento } from '../../shared/content/rulesets/pento';
import { sticky } from '../../shared/content/rulesets/sticky';
import { writeBoard } from '../../shared/rules/board-text';
import { resolveClears } from '../../shared/rules/clears';
import { awardsFor } from '../../shared/rules/scoring';
import { NO_STREAK, streakAfter } from '../../shared/rules/streak';
import { at } from '../../shared/util';
import { boardOf, drawn, held, play, repeated, setupFor, taps, timesOf } from '../support/engine';

/** The cell at the top left falls two rows and completes a second row. */
const TWO_STEPS = drawn('I', 0, ['#.........', '######****', '.#########', '#########.'], 'T');
/** The same, after which the cell at the top right falls one more row. */
const TWO_FALLS = drawn('I', 0, ['#........#', '######****', '.#########', '#.########'], 'T');

describe.each([sticky, cascade])('$name', (rules) => {
  test('step 2 scores double and sends one more', () => {
    const { seat } = play(setupFor(rules, { level: 3 }), TWO_STEPS, taps('hard', 0), 600);
    expect(writeBoard(seat.board)).toEqual(['#########.']);
    expect(seat.tally).toMatchObject({ lines: 2, score: 3 * (100 + 200), attack: 1, longestChain: 2 });
  });

  test('a step takes 200 ms and 40 ms for each row of its longest fall', () => {
    const played = play(setupFor(rules), TWO_FALLS, taps('hard', 10), 900);
    expect(timesOf(played, 'award')).toEqual([10, 10 + 280]);
    expect(timesOf(played, 'spawn')).toEqual([10 + 280 + 240]);
  });

  test.each([
    { from: 100, shifts: [520, 553] },
    { from: 400, shifts: [567] },
  ])('a direction held from $from ms charges during the chain', ({ from, shifts }) => {
    const keys = [...taps('hard', 0), ...held('left', from)];
    expect(timesOf(play(setupFor(rules), TWO_FALLS, keys, 570), 'shift')).toEqual(shifts);
  });

  test('other presses during a chain are not saved up', () => {
    const keys = [...taps('hard', 0, 300), ...taps('cw', 310), ...taps('hold', 320)];
    const { seat } = play(setupFor(rules), TWO_FALLS, keys, 600);
    expect(seat).toMatchObject({ hold: null, piece: { turn: 0 }, tally: { pieces: 1 } });
  });
});

test('naive gravity makes no chain and takes no time', () => {
  const played = play(setupFor(modern), TWO_STEPS, taps('hard', 10), 900);
  expect([played.seat.tally.lines, timesOf(played, 'spawn')]).toEqual([1, [10]]);
});

describe('awards', () => {
  const chain = (rows: string[]) => resolveClears(sticky, boardOf(sticky, rows));
  const FULL = '##########';
  const singleThenQuad = chain([...repeated('#.........', 5), FULL, ...repeated('.#########', 4)]);
  const quadThenSingle = chain(['#.........', ...repeated(FULL, 4), '.#########']);

  test('a spin, a combo and back to back count for step 1 only', () => {
    expect(awardsFor(sticky, { combo: 2, comboRows: 5, difficult: 1 }, singleThenQuad, 'full')).toMatchObject(
      [
        { rows: 1, points: 800 * 1.5 + 100, attack: 2 + 1 + 1 },
        { rows: 4, points: 2 * 800, attack: 4 + 1 },
      ],
    );
  });

  test('step 1 decides whether the clear was difficult, and a chain is one clear of a combo', () => {
    const streak = { combo: 2, comboRows: 5, difficult: 1 };
    expect(streakAfter(sticky, streak, singleThenQuad, 'none')).toEqual({
      combo: 3,
      comboRows: 6,
      difficult: 0,
    });
    expect(streakAfter(sticky, streak, quadThenSingle, 'none')).toEqual({
      combo: 3,
      comboRows: 9,
      difficult: 2,
    });
  });

  test('an empty well is added to the step that empties it, and not multiplied', () => {
    expect(awardsFor(sticky, NO_STREAK, quadThenSingle, 'none')).toMatchObject([
      { points: 800, attack: 4 },
      { points: 2 * 100 + 800, attack: 1 + 10 },
    ]);
  });

  test('step 3 scores treble and sends two more', () => {
    // b completes row c, and once that has gone a completes row d.
    const steps = resolveClears(
      cascade,
      boardOf(cascade, ['.a........', 'b.........', FULL, '.ccccccccc', 'd.dddddddd', 'eeeeeeeee.']),
    );
    expect(awardsFor(cascade, NO_STREAK, steps, 'none')).toMatchObject([
      { points: 100, attack: 0 },
      { points: 200, attack: 1 },
      { points: 300, attack: 2 },
    ]);
  });

  test('five rows at once score 1200 and send 5', () => {
    const position = drawn('I', 1, [...repeated('###########*', 5), '.###########']);
    expect(play(setupFor(pento), position, taps('hard', 0), 0).seat.tally).toMatchObject({
      score: 1200,
      attack: 5,
    });
  });
});

describe('groups', () => {
  const settled = (gravity: 'sticky' | 'cascade', rows: string[]): string[] =>
    writeBoard(at(resolveClears({ ...sticky, gravity }, boardOf(sticky, rows)), 0).after);

  test('two that hold each other fall together', () => {
    const hooks = ['aaa.......', 'abbb......', 'aaab......', '.bbb......'];
    expect(settled('cascade', [...hooks, '##########', '..........'])).toEqual(
      hooks.map((row) => row.replace(/\w/g, '#')),
    );
  });

  test('one that is caught holds up the other', () => {
    const rows = [
      'aaa.......',
      'abbb......',
      'aaab......',
      '.bbb......',
      '##########',
      '#.........',
      '#.........',
      '#.........',
    ];
    expect(settled('cascade', rows)).toEqual([
      '###.......',
      '####......',
      '####......',
      '####......',
      '#.........',
      '#.........',
    ]);
  });

  test('one inside another falls to the bottom of it', () => {
    const ring = ['#####.....', '#...#.....', '#.#.#.....', '#...#.....', '#####.....'];
    expect(settled('sticky', [...ring, '##########'])).toEqual([
      '#####.....',
      '#...#.....',
      '#...#.....',
      '#.#.#.....',
      '#####.....',
    ]);
  });

  test('one does not stick to what it passes', () => {
    expect(settled('sticky', ['.#........', '##########', ...repeated('#.........', 3)])).toEqual([
      '#.........',
      '#.........',
      '##........',
    ]);
  });
});
