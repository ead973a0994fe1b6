import { expect, test } from 'vitest';
import { parseReplay } from '../../main/library/replay-files';
import { modern } from '../../shared/content/rulesets/modern';
import type { MatchEvent } from '../../shared/engine/events';
import { advance, createMatch } from '../../shared/engine/match';
import { topOut } from '../../shared/engine/spawn';
import type { Match } from '../../shared/engine/state';
import { buildTimeline, seek } from '../../shared/replay/timeline';
import { matchesOutcome } from '../../shared/stored/outcome';
import { recordingOf, type Replay } from '../../shared/stored/replay';
import { MS, SECOND } from '../../shared/time';
import { cpuGame } from '../support/cpu-game';
import { versusFor } from '../support/engine';
import { atOnce, bytesOf, replayOf } from '../support/replays';
import { clearing, drop, runTo, seatOf, testMatch, type TestMatch } from './forced-clears';

const TEAMS = [0, 1, 0, 2, 1];
const FIVE_SEATS = versusFor(
  modern,
  TEAMS.map((team) => ({ team })),
  { mode: { levels: 2 * SECOND } },
);
const livingTeams = ({ seats }: Match) =>
  new Set(seats.filter(({ status }) => status === 'playing').map(({ team }) => team));

function knockOut(game: TestMatch, ...seats: number[]) {
  for (const seat of seats) topOut({ match: game.match, seat: seatOf(game, seat), events: game.events });
  runTo(game, game.match.time / MS + 1);
}

test('a round goes on until one team is left, and every seat of that team wins it', () => {
  const game = testMatch(FIVE_SEATS);
  for (const seat of [0, 3, 1]) {
    knockOut(game, seat);
    expect(game.match.phase).toBe('playing');
  }
  knockOut(game, 4);
  expect(game.match).toMatchObject({ phase: 'interval', roundWinner: 0, wins: [1, 0, 1, 0, 0] });
});

test('the last teams going out at once is a draw', () => {
  const game = testMatch(FIVE_SEATS);
  knockOut(game, 0, 1, 3);
  knockOut(game, 2, 4);
  expect(game.match).toMatchObject({ phase: 'interval', roundWinner: null, wins: [0, 0, 0, 0, 0] });
});

test('attacks go to living opponents in turn, and never to a team-mate', () => {
  const game = testMatch(FIVE_SEATS);
  knockOut(game, 3);
  const attack = () => {
    drop(game, 2, clearing(game, 4));
    runTo(game, game.match.time / MS + 1);
    return game.match.seats.map(({ waiting }) => waiting.length);
  };
  expect([attack(), attack(), attack()]).toEqual([
    [0, 0, 0, 0, 1],
    [0, 1, 0, 0, 1],
    [0, 1, 0, 0, 2],
  ]);
});

test('five CPUs in three teams play a match, which replays from its file and seeks', async () => {
  const events: MatchEvent[] = [];
  const { setup, log, match } = cpuGame(FIVE_SEATS, { levels: [6, 3, 2, 5, 4], events });
  expect(Math.max(...match.wins)).toBe(2);
  expect(events.some(({ kind }) => kind === 'garbage')).toBe(true);

  const replay = parseReplay(bytesOf(replayOf(setup, log, {}, match.time + 1))) as Replay;
  const timeline = await buildTimeline(recordingOf(replay), atOnce);
  expect(replay.inputs).toHaveLength(5);
  expect(timeline.last).toEqual(match);
  expect(matchesOutcome(timeline.last, replay.outcome)).toBe(true);

  const knockOuts = events.filter(({ kind }) => kind === 'topOut').map(({ time }) => time + 1);
  expect(knockOuts.length).toBeGreaterThanOrEqual(6);
  for (const time of knockOuts.toReversed()) {
    const played = createMatch(setup);
    advance(
      played,
      log.filter((input) => input.time <= time),
      time,
    );
    expect(seek(timeline, time).match).toEqual(played);
    expect(played.phase === 'playing').toBe(livingTeams(played).size > 1);
  }
});
