// A host and its guests over a simulated link, with a clock of their own, so that a match takes no real time.
import { modern } from '../../shared/content/rulesets/modern';
import type { CpuPlayer } from '../../shared/bot/cpu-player';
import { BUTTON, type Input } from '../../shared/engine/inputs';
import type { Setup } from '../../shared/engine/setup';
import { EMPTY_LOBBY } from '../../shared/lobby/lobby';
import { joinRoom } from '../../shared/network/guest-room';
import { type HostRoom, hostRoom } from '../../shared/network/host-room';
import {
  type NetworkMatch,
  networkReplay,
  playNetworkMatch,
  timeAt,
} from '../../shared/network/network-match';
import { type Room, type RoomView, TICK_MS } from '../../shared/network/room';
import type { SocketEvent } from '../../shared/network/transport';
import { roll, seeded } from '../../shared/rules/random';
import type { Replay } from '../../shared/stored/replay';
import { MS } from '../../shared/time';

export const CODE = '4821';
const STEP_MS = 25;
const CHOICES = {
  rules: { id: modern.id, name: modern.name },
  rounds: 2,
  targeting: 'turns',
  evenOut: false,
} as const;

/** The inputs of a machine's seats after `from` and up to `until`. */
export type Script = (match: NetworkMatch, from: number, until: number) => Input[];

export interface Machine {
  name: string;
  room: Room;
  view: RoomView | null;
  match: NetworkMatch | null;
  script: Script;
  cpus: CpuPlayer[];
  /** One for each match that it has seen end or stop. */
  replays: Replay[];
  /** Why it is out of the room, and what it has been told of others who are. */
  exit: string | null;
  gone: string[];
  away: boolean;
  /** One way, in ms. */
  delay: number;
  jitter: number;
  /** Until these times it does nothing at all, or its link passes nothing. */
  frozenUntil: number;
  cutUntil: number;
  /** Changes each text that it sends, or with null withholds it. */
  tamper: (text: string) => string | null;
  sentTexts: string[];
  now: () => number;
  /** Called as each round ends, with the round as this machine played it. */
  roundEnded?: (round: NetworkMatch['round']) => void;
}

interface Connection {
  guest: Machine;
  /** What is on its way to the host, and to the guest. */
  queues: [{ at: number; event: SocketEvent }[], { at: number; event: SocketEvent }[]];
  closed: [boolean, boolean];
}

export function simulatedRoom(seed = 1) {
  const random = seeded(seed, 0);
  const machines: Machine[] = [];
  const connections: Connection[] = [];
  let time = 0;
  let tokens = 0;

  function post(connection: number, to: 0 | 1, body: object) {
    const { guest, queues } = connections[connection];
    const at = time + guest.delay + roll(random, guest.jitter + 1);
    queues[to].push({ at, event: { connection, ...body } as SocketEvent });
  }

  function newMachine(name: string, end: 0 | 1) {
    const skew = roll(random, 1e6) + 0.37;
    const machine = {
      ...{
        name,
        view: null,
        match: null,
        script: () => [],
        cpus: [],
        replays: [],
        exit: null,
        gone: [],
        away: false,
      },
      ...{ delay: 0, jitter: 0, frozenUntil: 0, cutUntil: 0, tamper: (text) => text, sentTexts: [] },
      now: () => time + skew,
    } as unknown as Machine;
    let round: NetworkMatch['round'];
    const keep = () => {
      if (machine.match) machine.replays.push(networkReplay(machine.match));
      machine.match = null;
    };
    const listener = {
      changed: (view: RoomView) => (machine.view = view),
      matchStarted: (match: NetworkMatch) => ({ round } = machine.match = match),
      roundEnded() {
        machine.roundEnded?.(round);
        round = machine.match?.round ?? round;
        for (const cpu of machine.cpus) cpu.dueAt = 0;
        if (machine.match?.settled.phase === 'over') keep();
      },
      matchStopped: keep,
      guestGone: (who: string, reason: string) => machine.gone.push(`${who} ${reason}`),
      away: (away: boolean) => (machine.away = away),
      exited(reason: string) {
        machine.exit = reason;
        keep();
      },
    };
    const other = end === 0 ? 1 : 0;
    const sockets = {
      send(connection: number, given: string) {
        const text = machine.tamper(given);
        if (text === null || connections[connection].closed[end]) return;
        machine.sentTexts.push(text);
        post(connection, other, { kind: 'message', text });
      },
      close(connection: number) {
        connections[connection].closed[end] = true;
        post(connection, other, { kind: 'closed', fault: null });
      },
      connect() {
        const connection = connections.push({ guest: machine, queues: [[], []], closed: [false, false] }) - 1;
        for (const to of [0, 1] as const) post(connection, to, { kind: 'opened', address: name });
        return connection;
      },
    };
    machines.push(machine);
    return { machine, options: { name, sockets, listener, now: machine.now } };
  }

  const { machine: host, options } = newMachine('Host', 0);
  const room: HostRoom = hostRoom({
    ...options,
    code: CODE,
    lobby: EMPTY_LOBBY,
    choices: CHOICES,
    newToken: () => `token${++tokens}`,
  });
  host.room = room;

  function deliver(machine: Machine) {
    const end = machine === host ? 0 : 1;
    for (const { guest, queues, closed } of connections) {
      if ((end === 1 && guest !== machine) || guest.cutUntil > time) continue;
      while (queues[end][0]?.at <= time) {
        const { event } = queues[end].shift() ?? {};
        if (event && !closed[end]) machine.room.receive(event);
      }
    }
  }

  function play({ match, cpus, script, now }: Machine) {
    if (!match) return;
    const from = match.round.own.match.time;
    const until = Math.max(from, timeAt(match, now()));
    for (const input of script(match, from, until)) playNetworkMatch(match, cpus, [input], input.time);
    playNetworkMatch(match, cpus, [], until);
  }

  function step() {
    time += STEP_MS;
    for (const machine of machines) {
      if (machine.frozenUntil > time) continue;
      deliver(machine);
      if (time % TICK_MS !== 0) continue;
      play(machine);
      machine.room.tick();
    }
  }

  /** Stops early once `done`. */
  function run(ms: number, done = () => false) {
    for (const end = time + ms; time < end && !done();) step();
  }

  return {
    host,
    room,
    machines,
    run,
    time: () => time,
    openConnections: () => connections.filter(({ closed }) => !closed[0]).length,
    join(name: string, { code = CODE, ...changes }: Partial<Machine> & { code?: string } = {}) {
      const { machine, options } = newMachine(name, 1);
      Object.assign(machine, changes);
      machine.room = joinRoom({ ...options, code, profileNamed: (player) => `own-${player.toLowerCase()}` });
      return machine;
    },
    /** Ends a guest's connections at both ends, and loses what was on its way. */
    reset(guest: Machine) {
      connections.forEach((each, connection) => {
        if (each.guest !== guest) return;
        each.queues = [[], []];
        for (const to of [0, 1] as const) post(connection, to, { kind: 'closed', fault: null });
      });
    },
    /** Starts a match with a seat on each of these machines. */
    start(given: Setup, owners: Machine[], cpus: number[] = []) {
      const goal = { ...given.mode.goal, delivery: 'logged' };
      room.startMatch({
        id: `match-${time}`,
        date: '2026-01-01T00:00:00.000Z',
        setup: { ...given, mode: { ...given.mode, goal } } as Setup,
        players: owners.map(({ name }, seat) => ({ profile: `secret-${seat}`, name, cpu: cpus[seat] ?? 0 })),
        machines: owners.map(({ view }) => view?.machine ?? -1),
      });
    },
  };
}

export type SimulatedRoom = ReturnType<typeof simulatedRoom>;

/** A room that this many guests have joined. */
export function joined(count: number, link: Partial<Machine> = {}) {
  const sim = simulatedRoom();
  const guests = Array.from({ length: count }, (_, index) => sim.join(`Guest ${index + 1}`, link));
  sim.run(1500);
  return { sim, guests };
}

export const seatAction = (id: string, name: string, profile = 'first', cpu = 0) =>
  ({
    kind: 'join',
    id,
    choice: { player: { profile, name, cpu }, team: null, gentle: false, handicap: 0 },
  }) as const;

/** A hard drop every `ms`. */
export const dropping =
  (ms: number): Script =>
  ({ round: { own } }, from, until) =>
    Math.floor(until / ms / MS) === Math.floor(from / ms / MS)
      ? []
      : own.seats.flatMap((seat) => [BUTTON.hard, 0].map((held) => ({ time: until, seat, held })));
