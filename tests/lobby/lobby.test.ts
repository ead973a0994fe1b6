import * as v from 'valibot';
import { expect, test } from 'vitest';
import { cpuOf } from '../../renderer/play/game-config';
import {
  applyAction,
  canStart,
  EMPTY_LOBBY,
  isCpu,
  type Lobby,
  type LobbyAction,
  lobbyActionSchema,
  lobbySchema,
  peopleOn,
  teamNumbers,
} from '../../shared/lobby/lobby';
import { roll, seeded } from '../../shared/rules/random';
import { range } from '../../shared/util';

const PLAIN = { team: null, gentle: false, handicap: 0 };
const person = (profile: string) => ({ profile, name: profile, cpu: 0 });
const join = (id: string, team: number | null = null): LobbyAction => ({
  kind: 'join',
  id,
  choice: { ...PLAIN, player: person(id), team },
});
const cpu = (id: string, team: number | null = null): LobbyAction => ({
  kind: 'addCpu',
  id,
  choice: { ...PLAIN, player: cpuOf(3), team },
});
const ready = (id: string): LobbyAction => ({ kind: 'ready', id, ready: true });
const after = (actions: LobbyAction[], lobby = EMPTY_LOBBY, machine = 0) =>
  actions.reduce((now, action) => applyAction(now, action, machine), lobby);
const ids = ({ seats }: Lobby) => seats.map(({ id }) => id).join(' ');

test('people sit before the CPUs, and a move swaps two seats', () => {
  const lobby = after([cpu('x'), join('a'), cpu('y'), join('b')]);
  expect(ids(lobby)).toBe('a b x y');
  expect(
    ids(
      after(
        [
          { kind: 'move', id: 'a', to: 3 },
          { kind: 'leave', id: 'b' },
        ],
        lobby,
      ),
    ),
  ).toBe('y x a');
});

test.each<[string, LobbyAction, number]>([
  ['a fifth person on one machine', join('e'), 0],
  ['an id that is in use', join('a'), 1],
  ['a player who has a seat', { kind: 'change', id: 'a', choice: { player: person('b') } }, 0],
  ['a CPU that joins as a person', { ...cpu('e'), kind: 'join' } as LobbyAction, 1],
  ['a person added as a CPU', { ...join('e'), kind: 'addCpu' } as LobbyAction, 1],
  ['a person turned into a CPU', { kind: 'change', id: 'a', choice: { player: cpuOf(1) } }, 0],
  ['a CPU that is not ready', { kind: 'ready', id: 'x', ready: false }, 0],
  ['a move past the last seat', { kind: 'move', id: 'a', to: 5 }, 0],
  ['a seat that has gone', ready('gone'), 0],
  ['readying another machine’s person', ready('a'), 1],
  ['removing another machine’s person', { kind: 'leave', id: 'a' }, 1],
  ['changing another machine’s person', { kind: 'change', id: 'a', choice: { team: 1 } }, 1],
  ['moving another machine’s person', { kind: 'move', id: 'a', to: 1 }, 1],
])('%s is ignored', (_, action, machine) => {
  const lobby = after([join('a'), join('b'), join('c'), join('d'), cpu('x')]);
  expect(applyAction(lobby, action, machine)).toBe(lobby);
});

test('any machine adds and changes CPUs, which the host runs, up to eight seats', () => {
  const lobby = after(
    [...range(1, 9).map((n) => cpu(`c${n}`)), join('a'), { kind: 'change', id: 'c1', choice: { team: 2 } }],
    EMPTY_LOBBY,
    1,
  );
  expect(lobby.seats).toHaveLength(8);
  expect(lobby.seats[0]).toMatchObject({ machine: 0, team: 2, ready: true });
});

test.each<[string, LobbyAction[], boolean]>([
  ['nobody', [], false],
  ['one person', [join('a'), ready('a')], false],
  ['only CPUs', [cpu('x'), cpu('y')], false],
  ['one team', [join('a', 1), cpu('x', 1), ready('a')], false],
  ['someone who is not ready', [join('a'), join('b'), ready('a')], false],
  ['two with no team', [join('a'), join('b'), ready('a'), ready('b')], true],
  ['the first team and a CPU with none', [cpu('x'), join('a', 0), ready('a')], true],
])('whether a match can start with %s', (_, actions, starts) => {
  expect(canStart(after(actions))).toBe(starts);
});

test('a seat with no team gets a number that no team has', () => {
  expect(teamNumbers(after([join('a'), join('b', 0), cpu('x', 2), cpu('y'), cpu('z', 0)]))).toEqual([
    1, 0, 2, 3, 0,
  ]);
});

test.each<unknown>([
  null,
  { kind: 'start', id: 'a' },
  { ...ready('a'), machine: 1 },
  ready('../a'),
  join('a', 4),
  { kind: 'move', id: 'a', to: -1 },
  { kind: 'change', id: 'a', choice: { ready: true } },
  { kind: 'change', id: 'a', choice: { team: undefined } },
  { kind: 'change', id: 'a', choice: { player: person('cpu-3') } },
  { kind: 'change', id: 'a', choice: { player: { ...person('a'), avatar: { colour: 99, face: 0 } } } },
])('the schema refuses %j', (action) => {
  expect(v.is(lobbyActionSchema, action)).toBe(false);
});

test('random actions from three machines keep every limit, and leave others’ people alone', () => {
  const random = seeded(1, 0);
  let lobby = EMPTY_LOBBY;
  for (let step = 0; step < 2000; step++) {
    const [id, machine] = [`s${roll(random, 12)}`, roll(random, 3)];
    const actions: LobbyAction[] = [
      join(id),
      cpu(id),
      ready(id),
      { kind: 'leave', id },
      { kind: 'move', id, to: roll(random, 8) },
      { kind: 'change', id, choice: { player: person(`s${roll(random, 12)}`), team: roll(random, 4) } },
    ];
    const sent = v.parse(
      lobbyActionSchema,
      JSON.parse(JSON.stringify(actions[roll(random, actions.length)])),
    );
    const others = ({ seats }: Lobby) =>
      new Set(seats.filter((seat) => !isCpu(seat) && seat.machine !== machine));
    const next = applyAction(lobby, sent, machine);
    expect(others(next)).toEqual(others(lobby));
    lobby = v.parse(lobbySchema, next);
    const profiles = peopleOn(lobby, machine).map(({ player }) => player.profile);
    expect(new Set(profiles).size).toBe(Math.min(profiles.length, 4));
    expect(profiles.length).toBeLessThanOrEqual(4);
    expect(new Set(lobby.seats.map((seat) => seat.id)).size).toBe(lobby.seats.length);
  }
});
