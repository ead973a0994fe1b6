import { describe, expect, test } from 'vitest';
import { inputsOf } from '../../build/scenario/play';
import { classic } from '../../shared/content/rulesets/classic';
import type { MatchEvent } from '../../shared/engine/events';
import type { Button } from '../../shared/engine/inputs';
import type { StartText } from '../../shared/engine/start-text';
import { writeBoard } from '../../shared/rules/board-text';
import { progressAfter, startingProgress } from '../../shared/rules/levels';
import { range } from '../../shared/util';
import {
  activeCells,
  drawn,
  fresh,
  held,
  play,
  playScript,
  repeated,
  setupFor,
  type Key,
} from '../support/engine';

/** In ms. Frame n is run at n times this, from 0. */
const FRAME = 16.639;
const frameOf = (micros: number): number => micros / 16_639;

/** Down from frame `from`, and up again on frame `to`. */
const hold = (button: Button, from: number, to?: number): Key[] =>
  held(button, from * FRAME, to && to * FRAME);
const tap = (button: Button, frame: number): Key[] => hold(button, frame, frame + 1);

const run = (position: StartText, keys: Key[], last: number, level = 0) =>
  play(setupFor(classic, { level }), position, keys, last * FRAME);

const framesOf = (kind: MatchEvent['kind'], ...given: Parameters<typeof run>): number[] =>
  run(...given).events.flatMap((event) => (event.kind === kind ? frameOf(event.time) : []));

/** The frames up to `last` on which a piece fell. */
function falls(position: StartText, keys: Key[], last: number, level = 0): number[] {
  const script = {
    setup: setupFor(classic, { level }),
    position,
    inputs: inputsOf(keys),
    until: last * 16_639 + 1,
  };
  const frames: number[] = [];
  let y = position.piece ? -Infinity : 19;
  playScript(
    script,
    range(0, last).map((frame) => frame * 16_639 + 1),
    ({ match, seat }) => {
      if (seat.piece && seat.piece.y < y) frames.push(frameOf(match.time - 1));
      y = seat.piece?.y ?? -Infinity;
    },
  );
  return frames;
}

/** A T pointing down, at rest with its pivot on [1, y]. The first piece hangs, so it locks on frame 96. */
const restingT = (y: number): StartText =>
  drawn('T', 0, ['***.......', '.*........', ...repeated('.#........', y - 1)], 'O');

describe('falling', () => {
  const TABLE = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];

  test.each([...range(0, 30), 255])(
    'level %i: the first piece hangs 96 frames, then keeps to the table',
    (level) => {
      const each = TABLE[level] ?? (level < 29 ? 2 : 1);
      expect(falls(fresh('T'), [], 96 + 2 * each, level)).toEqual([96, 96 + each, 96 + 2 * each]);
    },
  );

  test('the second piece does not hang', () => {
    expect(falls(restingT(1), [], 210)).toEqual([106 + 48, 106 + 96]);
  });

  test('down ends the hang', () => {
    expect(falls(fresh('T'), tap('soft', 5), 100)).toEqual([48, 96]);
  });

  test('within a frame: shift, rotate, fall', () => {
    // The I can lie down only after the shift, and can fall no further once it has.
    const position = drawn('I', 1, ['.*........', '.*........', '.*........', '#*........', '#.........']);
    const { seat } = run(position, [...tap('right', 96), ...tap('cw', 96)], 96);
    expect(writeBoard(seat.board)).toEqual(['####......', '#.........', '#.........']);
  });

  test.each<Button>(['hard', 'hold', 'half'])('%s does nothing', (button) => {
    expect(run(fresh('TO'), tap(button, 3), 10).events).toMatchObject([{ kind: 'press' }]);
  });
});

describe('shifting', () => {
  test.each<[string, Key[], number[]]>([
    ['a held direction shifts on frames 0, 16, 22 and 28', hold('left', 0), [0, 16, 22, 28]],
    ['a press between frames waits for the next', hold('left', 2.5, 26), [3, 19, 25]],
    ['a tap shorter than a frame counts', hold('left', 2.2, 2.4), [3]],
    ['a fresh press resets the charge', [...hold('left', 0, 14), ...hold('left', 15, 32)], [0, 15, 31]],
    ['down stops it, and the charge waits', [...hold('left', 0, 33), ...hold('soft', 10, 20)], [0, 26, 32]],
    ['a press while down is held does nothing', [...hold('soft', 0), ...tap('left', 3)], []],
  ])('%s', (_, keys, frames) => {
    expect(framesOf('shift', fresh('T'), keys, 35)).toEqual(frames);
  });

  test.each<[Button, Button, number]>([
    ['left', 'right', 6],
    ['right', 'left', 4],
  ])('of %s and then %s, both tapped within a frame, the later wins', (first, second, x) => {
    const keys = [...hold(first, 2.1, 2.2), ...hold(second, 2.3, 2.4)];
    expect(run(fresh('T'), keys, 5).seat.piece?.x).toBe(x);
  });

  test('a blocked shift charges fully', () => {
    // Pointing right, the T is one column narrower on the left, so it can shift on the frame after the turn.
    const position = drawn('T', 0, ['***.......', '.*........', '..........']);
    expect(framesOf('shift', position, [...hold('left', 2), ...tap('ccw', 5)], 12)).toEqual([6]);
  });

  // The lock is on frame 96, the delay fills frames 97 to 106, and the next piece can move from frame 107.
  test.each<[string, Key[], number[]]>([
    ['a wall charge carries over', hold('left', 90), [107, 113]],
    ['a part charge is frozen in the delay', hold('right', 92), [92, 118]],
    ['a press in the delay neither shifts nor charges', hold('right', 98), [122]],
    [
      'a charge can change direction in the delay',
      [...hold('left', 90, 99), ...hold('right', 100)],
      [107, 113],
    ],
  ])('%s', (_, keys, frames) => {
    const position = drawn('O', 0, ['**........', '**........'], 'O');
    expect(framesOf('shift', position, keys, Math.max(...frames))).toEqual(frames);
  });
});

describe('soft drop', () => {
  test.each<[string, Key[], number[]]>([
    ['it moves on the third frame, then every second', hold('soft', 10), [12, 14, 16, 18, 20]],
    ['a press of two frames moves nothing', hold('soft', 10, 12), []],
    ['it does not start while a direction is held', [...hold('left', 5), ...hold('soft', 10)], []],
    ['a direction ends it', [...hold('soft', 10), ...tap('left', 15)], [12, 14]],
  ])('%s', (_, keys, frames) => {
    expect(falls(fresh('T'), keys, 20)).toEqual(frames);
  });

  test('it is never slower than gravity', () => {
    expect(falls(fresh('T'), hold('soft', 10), 14, 29)).toEqual([10, 11, 12, 13, 14]);
  });

  test('each piece needs a fresh press', () => {
    // The lock is on frame 2, and the next piece enters on frame 12.
    expect(falls(restingT(1), hold('soft', 0), 61)).toEqual([60]);
    expect(falls(restingT(1), [...hold('soft', 0, 5), ...hold('soft', 8)], 61)).toEqual([60]);
    expect(falls(restingT(1), [...hold('soft', 0, 5), ...hold('soft', 13)], 17)).toEqual([15, 17]);
  });

  // The T has 18 rows to fall.
  test.each<[string, Key[], number]>([
    ['one press to the lock', hold('soft', 0), 18],
    ['only the last press', [...hold('soft', 0, 11), ...hold('soft', 20)], 13],
    ['a press that ends before the lock', hold('soft', 0, 37), 0],
  ])('scoring: %s', (_, keys, score) => {
    expect(run(fresh('T'), keys, 100).seat.tally).toMatchObject({ pieces: 1, score });
  });
});

describe('delays', () => {
  test.each(range(1, 19))('entry, after a pivot locked on row %i', (y) => {
    const delay = y <= 1 ? 10 : y <= 5 ? 12 : y <= 9 ? 14 : y <= 13 ? 16 : 18;
    expect(framesOf('spawn', restingT(y), [], 120)).toEqual([96 + delay]);
  });

  test.each([
    [4, 20],
    [5, 19],
    [6, 18],
    [7, 17],
  ])('a clear on frame %i adds %i frames', (frame, added) => {
    const position = drawn('I', 0, ['****######'], 'O');
    expect(framesOf('spawn', position, hold('soft', frame - 2), 60)).toEqual([frame + added + 10]);
  });
});

describe('levels and score', () => {
  const FIRST_RISES = [
    10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100, 100, 100, 100, 100, 110, 120, 130, 140,
  ];

  test.each([...FIRST_RISES.entries()])(
    'from level %i the first rise is at %i lines, then every 10',
    (start, first) => {
      for (const rows of [1, 3, 4]) {
        let progress = startingProgress(classic, start);
        for (let lines = rows; lines < 200; lines += rows) {
          progress = progressAfter(classic, progress, rows);
          expect(progress.level).toBe(lines < first ? start : start + 1 + Math.floor((lines - first) / 10));
        }
      }
    },
  );

  test.each([
    [1, 40],
    [2, 100],
    [3, 300],
    [4, 1200],
  ])('%i rows score %i times one more than the level', (rows, points) => {
    const position = drawn('I', 1, [...repeated('.........*', 4 - rows), ...repeated('#########*', rows)]);
    expect([0, 19].map((level) => run(position, [], 96, level).seat.tally.score)).toEqual([
      points,
      20 * points,
    ]);
  });

  test('the level after the clear counts', () => {
    // Each I fills a row of this well by itself. The tenth line is worth double.
    const rules = { ...classic, width: 4 };
    const { seat, events } = play(setupFor(rules), fresh('I'.repeat(11)), [], 175_000);
    expect(events.filter(({ kind }) => kind === 'level')).toHaveLength(1);
    expect(seat.tally).toMatchObject({ lines: 10, score: 9 * 40 + 80 });
  });
});

describe('the top of the well', () => {
  test('an I can stand up as it enters, two rows above the well', () => {
    expect(activeCells(run(fresh('I'), tap('cw', 0), 0).seat)).toEqual(range(18, 21).map((y) => [5, y]));
  });

  test('cells that lock above the well are dropped, and the game goes on', () => {
    const { seat } = run(
      drawn('I', 1, [...repeated('*.........', 4), ...repeated('#.........', 18)]),
      [],
      120,
    );
    expect(writeBoard(seat.board)).toEqual(repeated('#.........', 20));
    expect(seat.status).toBe('playing');
  });

  test('a piece that enters over filled cells ends the game only when it locks', () => {
    const position = { board: repeated('.....#....', 20), queue: 'T' };
    expect(framesOf('topOut', position, [], 200)).toEqual([96]);
  });

  test('it may slip clear first', () => {
    const position = { board: repeated('....#.....', 20), queue: 'T' };
    expect(run(position, tap('right', 5), 200).seat).toMatchObject({ status: 'playing', piece: { y: 16 } });
  });
});
