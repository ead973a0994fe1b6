// A room on its host: who is in it, the lobby, and the match in play.
import { applyAction, type Lobby, type LobbyAction, HOST, isCpu, isFull } from '../lobby/lobby';
import { type Admission, checkCode, type Refusal } from './admission';
import {
  acknowledge,
  BROKEN_MS,
  type Channel,
  disconnect,
  GONE_MS,
  isPingDue,
  newChannel,
  reconnect,
  sendInOrder,
  sendOnce,
} from './channel';
import { allGuests, guestAction, guestName, lobbyWith } from './guest-players';
import {
  dropMachine,
  type HostedMatch,
  hostMatch,
  machinesAtFault,
  skipCpuRound,
  takeGuestBatch,
  teamsPresent,
  tickMatch,
} from './hosted-match';
import {
  type DropReason,
  type GuestMessage,
  type HostMessage,
  type MatchHeader,
  MAX_GUESTS,
  type Member,
  parseGuestMessage,
  PROTOCOL_VERSION,
  type RoomChoices,
  versionOfHello,
} from './protocol';
import type { Room, RoomListener } from './room';
import type { SocketEvent, Sockets } from './transport';

/** A connection that has not said who it is by then is closed. */
const HELLO_MS = 4000;

export interface HostOptions {
  readonly sockets: Sockets;
  /** ms. */
  readonly now: () => number;
  /** Makes a text that nobody could guess. */
  readonly newToken: () => string;
  readonly listener: RoomListener;
  readonly name: string;
  readonly code: string;
  readonly lobby: Lobby;
  readonly choices: RoomChoices;
}

export interface HostRoom extends Room {
  readonly choose: (choices: RoomChoices) => void;
  readonly startMatch: (header: MatchHeader) => void;
  readonly stopMatch: () => void;
  /** The code changes, so that the guest cannot simply join again. */
  readonly remove: (machine: number, newCode: string) => void;
}

interface Guest {
  readonly machine: number;
  readonly name: string;
  readonly token: string;
  readonly channel: Channel;
  away: boolean;
  acted: number;
}

/** A connection that is not a guest's. It is closed at `until`, with the reason if it has been refused. */
interface Newcomer {
  readonly address: string;
  readonly until: number;
  readonly refused: DropReason | null;
}

interface State extends Omit<HostOptions, 'code' | 'lobby' | 'choices'> {
  readonly admission: Admission;
  readonly newcomers: Map<number, Newcomer>;
  guests: readonly Guest[];
  lastMachine: number;
  lobby: Lobby;
  choices: RoomChoices;
  /** Whether the guests have yet to be told of a change to the room. */
  untold: boolean;
  hosted: HostedMatch | null;
  /** The number of the next match's first round. */
  nextRound: number;
}

function broadcast({ sockets, guests }: State, message: HostMessage): void {
  for (const { channel } of guests) sendInOrder(sockets, channel, message);
}

const membersOf = ({ name, guests }: State): Member[] => [
  { machine: HOST, name, away: false, acted: 0 },
  ...guests.map(({ machine, name, away, acted }) => ({ machine, name, away, acted })),
];

function changed(room: State): void {
  const { lobby, choices } = room;
  room.untold = true;
  room.listener.changed({ machine: HOST, lobby, choices, members: membersOf(room) });
}

function tellRoom(room: State): void {
  if (!room.untold) return;
  room.untold = false;
  const { lobby, choices } = room;
  broadcast(room, { kind: 'room', lobby: lobbyWith(lobby, allGuests), choices, members: membersOf(room) });
}

function drop(room: State, guest: Guest, reason: DropReason): void {
  const { machine, name, channel } = guest;
  sendOnce(room.sockets, channel.connection, { kind: 'bye', reason } satisfies HostMessage);
  disconnect(room.sockets, channel);
  room.guests = room.guests.filter((other) => other !== guest);
  room.lobby = { seats: room.lobby.seats.filter((seat) => seat.machine !== machine) };
  if (room.hosted) dropMachine(room.hosted, machine);
  broadcast(room, { kind: 'gone', name, reason });
  room.listener.guestGone(name, reason);
  changed(room);
}

function dismiss(room: State, connection: number, last: HostMessage | null): void {
  if (last) sendOnce(room.sockets, connection, last);
  room.sockets.close(connection);
  room.newcomers.delete(connection);
}

function welcome(room: State, { machine, token, channel }: Guest, connection: number): void {
  const now = room.now();
  const { received } = channel;
  room.newcomers.delete(connection);
  disconnect(room.sockets, channel);
  sendOnce(room.sockets, connection, {
    kind: 'welcome',
    machine,
    token,
    received,
    now: Math.floor(now),
  } satisfies HostMessage);
  reconnect(room.sockets, channel, connection, now);
}

function admit(room: State, connection: number, name: string): void {
  const guest = {
    machine: ++room.lastMachine,
    name: guestName(name),
    token: room.newToken(),
    channel: newChannel(room.now()),
    away: false,
    acted: 0,
  };
  room.guests = [...room.guests, guest];
  welcome(room, guest, connection);
  changed(room);
  tellRoom(room);
  for (const message of room.hosted?.history ?? []) sendInOrder(room.sockets, guest.channel, message);
}

function refusalOf(room: State, address: string, code: string): Refusal | null {
  const full = room.guests.length >= MAX_GUESTS || isFull(room.lobby);
  return checkCode(room.admission, address, code) ?? (full ? { reason: 'full', waitMs: 0 } : null);
}

function hearNewcomer(room: State, connection: number, newcomer: Newcomer, text: string): void {
  const version = versionOfHello(text) ?? PROTOCOL_VERSION;
  const hello = parseGuestMessage(text);
  if (newcomer.refused) dismiss(room, connection, null);
  else if (version !== PROTOCOL_VERSION)
    dismiss(room, connection, { kind: 'version', version: PROTOCOL_VERSION });
  else if (hello?.kind !== 'hello') dismiss(room, connection, { kind: 'bye', reason: 'bad-message' });
  else if (hello.resume) {
    const guest = room.guests.find(({ token }) => token === hello.resume?.token);
    if (guest && acknowledge(guest.channel, hello.resume.received)) welcome(room, guest, connection);
    else dismiss(room, connection, { kind: 'bye', reason: 'silent' });
  } else {
    const refusal = refusalOf(room, newcomer.address, hello.code);
    if (refusal)
      room.newcomers.set(connection, {
        ...newcomer,
        until: room.now() + refusal.waitMs,
        refused: refusal.reason,
      });
    else admit(room, connection, hello.name);
  }
}

function act(room: State, action: LobbyAction, machine: number): void {
  // A Ready that comes too late for this match must not start the next.
  if (!room.hosted || action.kind !== 'ready') room.lobby = applyAction(room.lobby, action, machine);
  changed(room);
}

/** False if a guest could not have sent it. */
function obey(room: State, guest: Guest, message: GuestMessage): boolean {
  const { machine, channel } = guest;
  if (message.kind === 'ping') return acknowledge(channel, message.received);
  channel.received++;
  if (message.kind === 'lobby') {
    guest.acted++;
    act(room, guestAction(message.action), machine);
    return true;
  }
  if (message.kind !== 'play' && message.kind !== 'skip') return false;
  const { hosted } = room;
  const present = hosted?.match.round.number ?? room.nextRound;
  if (!hosted || message.round !== present) return message.round < present;
  if (message.kind === 'play') return takeGuestBatch(hosted, { ...message, machine }, room.now());
  skipCpuRound(hosted);
  return true;
}

function hearGuest(room: State, guest: Guest, text: string): void {
  const message = parseGuestMessage(text);
  guest.channel.heardAt = room.now();
  if (message?.kind === 'bye') drop(room, guest, message.reason);
  else if (!message || !obey(room, guest, message)) drop(room, guest, 'bad-message');
}

function receive(room: State, event: SocketEvent): void {
  const { connection } = event;
  const guest = room.guests.find(({ channel }) => channel.connection === connection);
  const newcomer = room.newcomers.get(connection);
  if (event.kind === 'opened')
    room.newcomers.set(connection, { address: event.address, until: room.now() + HELLO_MS, refused: null });
  else if (event.kind === 'message') {
    if (guest) hearGuest(room, guest, event.text);
    else if (newcomer) hearNewcomer(room, connection, newcomer, event.text);
  } else if (guest) {
    guest.channel.connection = null;
    if (event.fault === 'bad-traffic') drop(room, guest, 'bad-message');
  } else room.newcomers.delete(connection);
}

function watchConnections(room: State, now: number): void {
  for (const [connection, { until, refused }] of room.newcomers)
    if (now >= until) dismiss(room, connection, refused && { kind: 'bye', reason: refused });
  for (const guest of room.guests) {
    const { channel } = guest;
    const away = channel.connection === null || now - channel.heardAt > BROKEN_MS;
    if (isPingDue(channel, now))
      sendOnce(room.sockets, channel.connection, {
        kind: 'ping',
        received: channel.received,
        now: Math.floor(now),
      } satisfies HostMessage);
    if (now - channel.heardAt > GONE_MS) drop(room, guest, 'silent');
    else if (away !== guest.away) {
      guest.away = away;
      changed(room);
    }
  }
}

function closeMatch(room: State, { match }: HostedMatch): void {
  room.nextRound = match.round.number + 1;
  room.hosted = null;
}

function stopMatch(room: State): void {
  if (!room.hosted) return;
  closeMatch(room, room.hosted);
  broadcast(room, { kind: 'stop' });
  room.listener.matchStopped();
}

function refereeMatch(room: State, hosted: HostedMatch, now: number): void {
  for (const [machine, reason] of machinesAtFault(hosted))
    for (const guest of room.guests) if (guest.machine === machine) drop(room, guest, reason);
  if (teamsPresent(hosted) === 0) stopMatch(room);
  else if (tickMatch(hosted, now)) {
    if (hosted.match.settled.phase === 'over') closeMatch(room, hosted);
    room.listener.roundEnded();
  }
}

export function hostRoom({ code, ...options }: HostOptions): HostRoom {
  const room: State = {
    ...options,
    admission: { code, wrong: new Map() },
    newcomers: new Map(),
    guests: [],
    lastMachine: HOST,
    untold: false,
    hosted: null,
    nextRound: 0,
  };
  changed(room);
  return {
    receive: (event) => receive(room, event),
    tick() {
      watchConnections(room, room.now());
      if (room.hosted) refereeMatch(room, room.hosted, room.now());
      tellRoom(room);
    },
    dispatch: (action) => act(room, action, HOST),
    skipRound() {
      if (room.hosted) skipCpuRound(room.hosted);
    },
    leave() {
      const connections = [
        ...room.newcomers.keys(),
        ...room.guests.flatMap(({ channel }) => channel.connection ?? []),
      ];
      for (const connection of connections) dismiss(room, connection, { kind: 'bye', reason: 'left' });
      room.guests = [];
      room.hosted = null;
    },
    choose(choices) {
      room.choices = choices;
      changed(room);
    },
    startMatch(header) {
      if (room.hosted) return;
      room.lobby = { seats: room.lobby.seats.map((seat) => ({ ...seat, ready: isCpu(seat) })) };
      changed(room);
      tellRoom(room);
      room.hosted = hostMatch(header, room.nextRound, room.now(), (message) => broadcast(room, message));
      room.listener.matchStarted(room.hosted.match);
    },
    stopMatch: () => stopMatch(room),
    remove(machine, newCode) {
      room.admission.code = newCode;
      room.admission.wrong.clear();
      for (const guest of room.guests) if (guest.machine === machine) drop(room, guest, 'removed');
    },
  };
}
