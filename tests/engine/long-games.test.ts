import { describe, expect, test } from 'vitest';
import { marathon, resolveMode } from '../../shared/content/modes';
import { RULESET_OPTIONS } from '../../shared/content/rulesets';
import { modern } from '../../shared/content/rulesets/modern';
import { MINUTE, MS } from '../../shared/time';
import { at, range } from '../../shared/util';
import { drawn, fresh, held, play, repeated, setupFor, taps, timesOf } from '../support/engine';

/** Every piece fills a row by itself, so the game can go on for ever. */
const ONE_ROW_EACH = { ...modern, width: 4, shapes: modern.shapes.filter(({ name }) => name === 'I') };

const marathonOf = (id: string, goal: number | undefined) =>
  resolveMode(
    marathon,
    at(
      RULESET_OPTIONS.filter(({ rules }) => rules.id === id),
      0,
    ),
    goal,
    1,
  );

describe('Marathon', () => {
  const drops = taps('hard', ...range(1, 160));

  test.each([
    { goal: 150, until: 149, lines: 149, level: 15, status: 'playing' },
    { goal: 150, until: 200, lines: 150, level: 16, status: 'finished' },
    { goal: 0, until: 200, lines: 160, level: 17, status: 'playing' },
  ])('with goal $goal is $status at $lines lines', ({ goal, until, lines, level, status }) => {
    const setup = setupFor(ONE_ROW_EACH, { mode: marathonOf('modern', goal) });
    expect(play(setup, fresh(), drops, until).seat).toMatchObject({
      status,
      tally: { lines },
      progress: { level },
    });
  });

  test('a clear that passes the goal counts in full, and stops the clock', () => {
    const position = drawn('I', 1, repeated('#########*', 4));
    const { match, seat } = play(
      setupFor(modern, { mode: { goal: { kind: 'lines', lines: 2 } } }),
      position,
      taps('hard', 70),
      900,
    );
    expect(match).toMatchObject({ phase: 'over', time: 70 * MS });
    expect(seat).toMatchObject({ status: 'finished', board: { rows: [] }, tally: { lines: 4, score: 2800 } });
  });

  test('is 150 lines by default, but always endless under Basic', () => {
    expect([marathonOf('modern', undefined).goal, marathonOf('basic', 150).goal]).toEqual([
      { kind: 'lines', lines: 150 },
      { kind: 'endless' },
    ]);
  });
});

describe('past 32 bits of microseconds', () => {
  test('gravity and the lock delay keep exact time for 78 minutes', () => {
    const played = play(setupFor(ONE_ROW_EACH, { mode: { levels: 'fixed' } }), fresh(), [], 78 * 60_000);
    // 19 rows at a second each, and the lock delay.
    expect(timesOf(played, 'lock')).toEqual(range(1, 240).map((piece) => piece * 19_500));
  });

  test.each([2 ** 31, 2 ** 32, 2 ** 40])('buttons keep exact time across %i µs', (boundary) => {
    const hanging = { ...modern, speeds: { kind: 'row-times', times: [100_000 * MINUTE] } as const };
    const start = Math.floor(boundary / MS) - 100;
    const keys = [...held('left', start), ...held('soft', start)];
    const played = play(setupFor(hanging), fresh('T'), keys, start + 1100);
    expect(timesOf(played, 'shift').slice(0, 3)).toEqual([start, start + 167, start + 200]);
    expect(timesOf(played, 'lock')).toEqual([start + 18 * 33 + 500]);
  });
});
