// Matches of any size in Records.
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { describeTeams, listGames } from '../../renderer/ui/records/listed-games';
import { withCurrentNames } from '../../shared/stored/score-names';
import { playerLabels } from '../../shared/stored/score-players';
import { SCORES } from '../../shared/stored/scores';
import { headToHead } from '../../shared/stored/versus-results';

const PROFILES = [
  { id: 'ana', name: 'Ana' },
  { id: 'kit', name: 'Kit' },
];

type Seat = [profile: string, wins: number, team?: unknown];

/** Anyone who is not known here is called Ana. */
const scoresOf = (...matches: Seat[][]) =>
  withCurrentNames(
    v.parse(SCORES.schema, {
      duels: matches.map((seats, order) => ({
        id: `match-${order}`,
        order,
        rules: 'modern',
        players: seats.map(([profile, wins, ...team]) => ({
          profile,
          name: 'Ana',
          wins,
          ...(team.length > 0 && { team: team[0] }),
        })),
      })),
    }),
    { profiles: PROFILES as never, customs: [] },
  );

test.each<[string, string, Seat[]]>([
  [
    'Ana v Kit',
    '0–2',
    [
      ['ana', 0],
      ['kit', 2],
    ],
  ],
  [
    'Ana v Kit',
    '0–2',
    [
      ['ana', 0, 'damaged'],
      ['kit', 2, 99],
    ],
  ],
  [
    'Ana & Kit v Rook (CPU 6) × 2',
    '2–1',
    [
      ['ana', 2, 3],
      ['cpu-6', 1, 0],
      ['kit', 2, 3],
      ['cpu-6', 1, 0],
    ],
  ],
  [
    'Ana (guest) v Kit v Ana',
    '2–1–0',
    [
      ['ana', 0, 0],
      ['kit', 1, 1],
      ['guest-7', 2, 2],
    ],
  ],
  [
    'Kit v Ana v Pip (CPU 2) v Pip (CPU 2) v Pip (CPU 2)',
    '3–0–0…',
    [
      ['ana', 0],
      ['cpu-2', 0],
      ['cpu-2', 0],
      ['cpu-2', 0],
      ['kit', 3],
    ],
  ],
])('%s is listed as %s', (names, result, seats) => {
  const scores = scoresOf(seats);
  const labels = playerLabels(scores, PROFILES);
  const [listed] = listGames(scores, () => true);
  const teams = listed.teams.map((team) => team.map(({ profile }) => labels.get(profile) ?? ''));
  expect([describeTeams(teams), listed.result]).toEqual([names, result]);
});

test('a match from before teams is given none', () => {
  expect(
    scoresOf([
      ['ana', 2],
      ['kit', 0],
    ]).duels[0].players[0],
  ).toStrictEqual({ profile: 'ana', name: 'Ana', wins: 2 });
});

test('a win counts for all of a team, and only between the same players', () => {
  const { duels } = scoresOf(
    [
      ['ana', 2, 0],
      ['kit', 2, 0],
      ['cpu-6', 1, 1],
      ['cpu-6', 1, 1],
    ],
    [
      ['cpu-6', 0, 0],
      ['cpu-6', 2, 1],
      ['kit', 2, 1],
      ['ana', 1, 2],
    ],
    [
      ['ana', 2, 0],
      ['kit', 0, 1],
      ['cpu-6', 0, 2],
    ],
    [
      ['ana', 0],
      ['kit', 2],
    ],
  );
  expect(headToHead(duels, ['ana', 'kit', 'cpu-6', 'cpu-6'])).toEqual([1, 2, 0, 1]);
  expect(headToHead(duels, ['ana', 'kit'])).toEqual([0, 1]);
});
