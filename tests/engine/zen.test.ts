import * as v from 'valibot';
import { expect, test } from 'vitest';
import { RULESET_OPTIONS } from '../../shared/content/rulesets';
import { topZenSpeed, zenMode } from '../../shared/content/zen-mode';
import type { MatchEvent } from '../../shared/engine/events';
import { advance, createMatch } from '../../shared/engine/match';
import { seatSetup, setupSchema } from '../../shared/engine/setup';
import { zenWellAfter, zenWellOf } from '../../shared/stored/zen-wells';
import { MINUTE, MS } from '../../shared/time';
import { setupFor } from '../support/engine';
import { mashing } from './random-play';

test.each(RULESET_OPTIONS)(
  'under $key, topping out empties the well, and any moment can be stored',
  (ruleset) => {
    const setup = setupFor(ruleset.rules, { mode: zenMode(ruleset, topZenSpeed(ruleset)) });
    const first = zenWellOf([], 'ann', ruleset.rules);
    const match = createMatch(setup);
    const events: MatchEvent[] = [];
    for (const [index, input] of mashing(3, 0, 600).entries()) {
      advance(match, [input], input.time, events);
      if (index % 20 > 0) continue;
      const seats = [seatSetup({ start: zenWellAfter(first, match).position })];
      const [seat] = createMatch(v.parse(setupSchema, { ...setup, seats })).seats;
      const [{ board, piece, hold }] = match.seats;
      if (piece)
        expect([seat.board.rows, seat.piece?.shape, seat.hold]).toEqual([board.rows, piece.shape, hold]);
    }
    const emptied = () => events.filter(({ kind }) => kind === 'emptied').length;
    const before = emptied();
    const released = { time: match.time, seat: 0, held: 0 };
    advance(match, [released], match.time, events);
    while (emptied() === before && match.time < 10 * MINUTE) advance(match, [], match.time + 10 * MS, events);
    expect([emptied(), match.phase, match.seats[0].board.rows]).toEqual([before + 1, 'playing', []]);
    expect(events.filter(({ kind }) => kind === 'topOut')).toEqual([]);
  },
);

test.each(RULESET_OPTIONS)('under $key, a piece waits at speed 0 and falls at speed 1', (ruleset) => {
  const moved = [0, 1].map((speed) => {
    const match = createMatch(setupFor(ruleset.rules, { mode: zenMode(ruleset, speed) }));
    const { piece } = match.seats[0];
    advance(match, [], MINUTE / 10);
    return match.seats[0].piece?.y !== piece?.y;
  });
  expect(moved).toEqual([false, true]);
});
