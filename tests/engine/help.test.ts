import { expect, test } from 'vitest';
import { survival } from '../../shared/content/modes';
import { arcade } from '../../shared/content/rulesets/arcade';
import { league } from '../../shared/content/rulesets/league';
import { modern } from '../../shared/content/rulesets/modern';
import { versusMode } from '../../shared/content/versus-mode';
import { advance } from '../../shared/engine/match';
import { fallSpeed } from '../../shared/engine/round-clock';
import { ROUND_BREAK } from '../../shared/engine/rounds';
import type { Setup } from '../../shared/engine/setup';
import { MS, SECOND } from '../../shared/time';
import { soloSetup } from '../support/cpu-game';
import { firstTo, RULESETS, setupFor, versusFor } from '../support/engine';
import { clearing, drop, runTo, seatOf, testMatch, type TestMatch, waiting } from './forced-clears';

const gently = (setup: Setup) => ({ ...setup, seats: [{ ...setup.seats[0], gentle: true }] });

/** When the first piece locks if nothing is pressed, in µs. */
function firstLock(setup: Setup) {
  const game = testMatch(setup);
  runTo(game, 200_000);
  return game.events.find(({ kind }) => kind === 'lock')?.time ?? NaN;
}

test.each(RULESETS)(
  'under $id, Gentle falls at the first level’s speed, and waits twice to lock',
  (rules) => {
    const first = firstLock(setupFor(rules));
    const delay = rules.locking.kind === 'delay' ? rules.locking.delay : 0;
    const level = rules.firstLevel + (rules === arcade ? 500 : 12);
    expect(firstLock(setupFor(rules, { level }))).toBeLessThan(first);
    expect(firstLock(gently(setupFor(rules, { level })))).toBe(first + delay);
  },
);

test('League’s late rise in speed passes a Gentle seat by', () => {
  const { match } = testMatch(versusFor(league, [{ gentle: true }, {}], { mode: versusMode(league, 1) }));
  const [early] = match.seats.map((seat) => fallSpeed(match, seat));
  const [gentle, plain] = match.seats.map((seat) => fallSpeed(match, { ...seat, fellAt: 200 * SECOND }));
  expect([gentle, plain < early / 10]).toEqual([early, true]);
});

test('Gentle receives half the garbage, and odd rows add up', () => {
  const game = testMatch(versusFor(modern, [{}, { gentle: true }]));
  for (const rows of [2, 2, 4]) {
    seatOf(game).outgoing = [rows - 1];
    runTo(game, game.match.time / MS + 1);
  }
  expect(waiting(game)).toEqual([[], [1, 1]]);
  drop(game, 0, clearing(game, 2));
  runTo(game, game.match.time / MS + 1);
  expect(waiting(game)).toEqual([[], [1, 1, 1]]);
});

test('in Survival, Gentle’s rows rise half as often', () => {
  const rises = (setup: Setup) => {
    const game = testMatch(setup);
    runTo(game, 35_000);
    return game.events.filter(({ kind }) => kind === 'garbage').length;
  };
  const setup = soloSetup(modern, survival, 1);
  expect([rises(setup), rises(gently(setup))]).toEqual([4, 2]);
});

function loseRound({ match, events }: TestMatch, ...seats: number[]) {
  const outs = seats.map((seat, order) => ({ time: match.time + order * MS, seat, out: true as const }));
  advance(match, outs, match.time + ROUND_BREAK + 10 * MS, events);
  return match.seats.map(({ help, board }) => `${help} ${board.rows.length}`);
}

test('Even out moves the last seat a step towards Gentle after each round', () => {
  const game = testMatch(versusFor(modern, [{ handicap: 4 }, {}, {}], { mode: firstTo(5, 'turns', true) }));
  expect(seatOf(game).board.rows).toHaveLength(4);
  expect(loseRound(game, 0, 1)).toEqual(['none 0', 'none 0', 'none 0']);
  expect(loseRound(game, 0, 1)).toEqual(['gentle 0', 'none 0', 'none 0']);
  expect(loseRound(game, 0, 2)).toEqual(['gentle 0', 'none 0', 'none 0']);
  expect(loseRound(game, 2, 0)).toEqual(['gentle 0', 'none 0', 'gentle 0']);
});

test('without Even out, help stays as it was set', () => {
  const game = testMatch(versusFor(modern, [{ handicap: 4 }, {}]));
  expect(loseRound(game, 0)).toEqual(['tough 4', 'none 0']);
});
