import { expect, test } from 'vitest';
import { botInputOf } from '../../shared/bot/bot-input';
import { levelAt, searchOptionsOf, TOP_LEVEL } from '../../shared/bot/cpu-levels';
import { search } from '../../shared/bot/search';
import { cascade } from '../../shared/content/rulesets/cascade';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { modern } from '../../shared/content/rulesets/modern';
import { sticky } from '../../shared/content/rulesets/sticky';
import type { MatchEvent } from '../../shared/engine/events';
import { advance, createMatch } from '../../shared/engine/match';
import type { Match } from '../../shared/engine/state';
import { cpuGame } from '../support/cpu-game';
import { RULESETS, setupFor, versusFor } from '../support/engine';

const QUICK = { levels: [TOP_LEVEL], options: { nodes: 2000 } };
const after = (pieces: number) => (match: Match) => match.seats[0].tally.pieces >= pieces;
const ODD = customRules('Odd', {
  ...DEFAULT_OPTIONS,
  width: 14,
  pieces: 'both',
  turning: 'plain',
  entry: 'anywhere',
});

test.each([...RULESETS, ODD])(
  'under $name it plays 100 pieces by buttons that replay to the same game',
  (rules) => {
    const { setup, match, log } = cpuGame(setupFor(rules), { ...QUICK, enough: after(100) });
    expect([match.phase, match.seats[0].board.rows.length < 14]).toEqual(['playing', true]);
    const again = createMatch(setup);
    advance(again, log, match.time);
    expect(again).toEqual(match);
  },
);

test('under Modern the top level holds, spins and keeps back to back', () => {
  const events: MatchEvent[] = [];
  cpuGame(setupFor(modern), { ...QUICK, enough: after(100), events });
  const awards = events.flatMap((event) => (event.kind === 'award' ? [event.award] : []));
  expect(events.filter(({ kind }) => kind === 'hold').length).toBeGreaterThan(10);
  expect(
    awards.filter(({ spin, rows, backToBack }) => spin === 'full' && rows === 2 && backToBack).length,
  ).toBeGreaterThan(3);
});

test.each([sticky, cascade])('under $name it builds chains', (rules) => {
  const events: MatchEvent[] = [];
  cpuGame(setupFor(rules), { ...QUICK, enough: after(100), events });
  expect(events.filter((event) => event.kind === 'award' && event.award.step > 1).length).toBeGreaterThan(8);
});

test('it digs out of garbage', () => {
  const { match } = cpuGame(setupFor(modern, { mode: { goal: { kind: 'dig', rows: 18 } } }), {
    ...QUICK,
    enough: after(200),
  });
  expect(match.seats[0].status).toBe('finished');
});

test('it keeps playing at twenty rows a frame', () => {
  expect(cpuGame(setupFor(modern, { level: 20 }), { ...QUICK, enough: after(60) }).match.phase).toBe(
    'playing',
  );
});

test('a middling level beats the first', () => {
  expect(cpuGame(versusFor(modern), { levels: [1, 6] }).match.wins).toEqual([0, 2]);
});

test('it sees no further than the previews, and gives the same answer each time', () => {
  const match = createMatch(setupFor(modern));
  const [seat] = match.seats;
  const answer = (queue: readonly number[]) =>
    seat.piece &&
    search(
      modern,
      botInputOf(match, { ...seat, queue }, seat.piece, levelAt(8)),
      searchOptionsOf(modern, match.setup.mode.goal, 8),
      7,
    );
  const seen = seat.queue.slice(0, modern.previews);
  expect(answer([...seen, 0, 0])).toEqual(answer([...seen, 6, 1]));
});
