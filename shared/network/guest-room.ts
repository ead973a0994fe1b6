// A room as one of its guests holds it: the connection to the host, made again if it breaks, and the match in play.
import { type LobbyAction, applyAction, EMPTY_LOBBY } from '../lobby/lobby';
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
import { guestAction, guestName, headerWith, lobbyWith, type ProfileNamed, seenFrom } from './guest-players';
import { takeHostPlay, takeRoundEnd } from './joined-match';
import { createNetworkMatch, type NetworkMatch } from './network-match';
import { type GuestMessage, type HostMessage, parseHostMessage, PROTOCOL_VERSION } from './protocol';
import type { ExitReason, Room, RoomListener, RoomView } from './room';
import { takeBatch } from './stream';
import type { GuestSockets, SocketEvent } from './transport';

/** How long a first connection may take, and how long each try after a break may. */
const JOIN_MS = 8000;
const RETRY_MS = 3000;
/** The least time between tries. */
const PAUSE_MS = 300;
/** The host's clock is worked out from this many of its latest readings. */
const CLOCK_SAMPLES = 20;
/** This machine's number until the host gives it one. */
const NOT_ADMITTED = -1;

export interface GuestListener extends RoomListener {
  /** Whether the connection is broken, and is being made again. */
  readonly away: (away: boolean) => void;
  /** The last call. */
  readonly exited: (reason: ExitReason) => void;
}

export interface GuestOptions {
  readonly sockets: GuestSockets;
  /** ms. */
  readonly now: () => number;
  readonly listener: GuestListener;
  readonly profileNamed: ProfileNamed;
  readonly name: string;
  readonly code: string;
}

interface State extends GuestOptions {
  readonly channel: Channel;
  /** Set once the host has let it in. */
  member: { readonly machine: number; readonly token: string } | null;
  /** The latest try to connect. Its connection is null once it has succeeded or failed. */
  attempt: { readonly connection: number | null; readonly since: number };
  /** Readings of the host's clock minus this one's. The highest is the one that was delayed least. */
  offsets: readonly number[];
  /** The room as the host last described it, and this machine's lobby actions, which it may not have had by then. */
  told: RoomView;
  readonly actions: LobbyAction[];
  match: NetworkMatch | null;
  closed: boolean;
}

function close(room: State, reason: 'left' | 'split'): void {
  const { sockets, channel, attempt } = room;
  sendOnce(sockets, channel.connection, { kind: 'bye', reason } satisfies GuestMessage);
  disconnect(sockets, channel);
  if (attempt.connection !== null) sockets.close(attempt.connection);
  room.closed = true;
}

function exit(room: State, reason: ExitReason): void {
  close(room, reason === 'split' ? reason : 'left');
  room.listener.exited(reason);
}

function send({ sockets, channel }: State, message: GuestMessage): void {
  sendInOrder(sockets, channel, message);
}

function sayHello({ sockets, code, name, member, channel }: State, connection: number): void {
  const resume = member && { token: member.token, received: channel.received };
  sendOnce(sockets, connection, {
    kind: 'hello',
    version: PROTOCOL_VERSION,
    code,
    name,
    resume,
  } satisfies GuestMessage);
}

function readHostClock(room: State, hostNow: number): void {
  room.offsets = [...room.offsets, hostNow - room.now()].slice(-CLOCK_SAMPLES);
}

const onOwnClock = ({ offsets }: State, hostTime: number): number => hostTime - Math.max(...offsets);

function hearAnswer(room: State, connection: number, message: HostMessage | null): void {
  if (message?.kind === 'version')
    exit(room, message.version > PROTOCOL_VERSION ? 'host-newer' : 'host-older');
  else if (message?.kind === 'bye') exit(room, message.reason);
  else if (message?.kind !== 'welcome') exit(room, room.member ? 'bad-host' : 'not-a-room');
  else if (!acknowledge(room.channel, message.received)) exit(room, 'bad-host');
  else {
    room.member ??= { machine: message.machine, token: message.token };
    room.attempt = { ...room.attempt, connection: null };
    readHostClock(room, message.now);
    reconnect(room.sockets, room.channel, connection, room.now());
    room.listener.away(false);
  }
}

/** A guest's own actions show at once. If the host refuses one, it is undone when the host has answered. */
function showRoom({ told, actions, listener }: State): void {
  const acted = told.members.find(({ machine }) => machine === told.machine)?.acted ?? 0;
  const lobby = actions
    .slice(acted)
    .reduce((before, action) => applyAction(before, action, told.machine), told.lobby);
  listener.changed({ ...told, lobby });
}

/** Returns why the guest must leave, if it must. */
function obey(room: State, machine: number, message: HostMessage): ExitReason | null {
  const { listener, match } = room;
  const naming = seenFrom(machine, room.profileNamed);
  switch (message.kind) {
    case 'ping':
      readHostClock(room, message.now);
      return acknowledge(room.channel, message.received) ? null : 'bad-host';
    case 'bye':
      return message.reason;
    case 'room': {
      const members = message.members.map((member) => ({ ...member, name: guestName(member.name) }));
      room.told = { machine, lobby: lobbyWith(message.lobby, naming), choices: message.choices, members };
      showRoom(room);
      return null;
    }
    case 'gone':
      listener.guestGone(guestName(message.name), message.reason);
      return null;
    case 'match':
      if (match) return 'bad-host';
      room.match = createNetworkMatch(
        headerWith(message.header, naming),
        machine,
        message.round,
        onOwnClock(room, message.at),
      );
      listener.matchStarted(room.match);
      return null;
    case 'play':
      return match && takeHostPlay(match, message, room.now()) ? null : 'bad-host';
    case 'roundEnd':
      if (!match) return 'bad-host';
      if (!takeRoundEnd(match, message.time, message.hash, onOwnClock(room, message.at))) return 'split';
      if (match.settled.phase === 'over') room.match = null;
      listener.roundEnded();
      return null;
    case 'stop':
      if (!match) return 'bad-host';
      room.match = null;
      listener.matchStopped();
      return null;
    case 'version':
    case 'welcome':
      return 'bad-host';
  }
}

function hearHost(room: State, machine: number, message: HostMessage | null): void {
  room.channel.heardAt = room.now();
  if (message?.kind !== 'ping') room.channel.received++;
  const reason = message ? obey(room, machine, message) : 'bad-host';
  if (reason) exit(room, reason);
}

function lose(room: State): void {
  disconnect(room.sockets, room.channel);
  room.listener.away(true);
}

function receive(room: State, event: SocketEvent): void {
  const { connection } = event;
  const { member, channel, attempt } = room;
  if (room.closed || (connection !== channel.connection && connection !== attempt.connection)) return;
  if (event.kind === 'opened') sayHello(room, connection);
  else if (event.kind === 'message') {
    const message = parseHostMessage(event.text);
    if (member && connection === channel.connection) hearHost(room, member.machine, message);
    else hearAnswer(room, connection, message);
  } else if (!member)
    exit(room, event.fault === 'bad-traffic' ? 'not-a-room' : (event.fault ?? 'not-a-room'));
  else if (event.fault === 'bad-traffic') exit(room, 'bad-host');
  // The host's machine is there, and its game is not.
  else if (event.fault === 'refused') exit(room, 'left');
  else if (connection === channel.connection) lose(room);
  else room.attempt = { ...attempt, connection: null };
}

function keepConnected(room: State, now: number): void {
  const { sockets, channel, attempt } = room;
  if (channel.connection !== null) {
    if (now - channel.heardAt > BROKEN_MS) lose(room);
    else if (isPingDue(channel, now))
      sendOnce(sockets, channel.connection, {
        kind: 'ping',
        received: channel.received,
      } satisfies GuestMessage);
  } else if (now - attempt.since > (attempt.connection === null ? PAUSE_MS : RETRY_MS)) {
    if (attempt.connection !== null) sockets.close(attempt.connection);
    room.attempt = { connection: sockets.connect(), since: now };
  }
}

function sendInputs(room: State, { round }: NetworkMatch): void {
  for (let batch = takeBatch(round.own, true); batch; batch = takeBatch(round.own, true)) {
    const { inputs, time, hash } = batch;
    send(room, { kind: 'play', round: round.number, inputs, time, hash });
  }
}

function tick(room: State): void {
  const now = room.now();
  const silence = now - room.channel.heardAt;
  const fault = room.match?.round.others.find((stream) => stream.fault)?.fault;
  if (room.closed) return;
  if (!room.member) {
    if (silence > JOIN_MS) exit(room, 'unreachable');
  } else if (silence > GONE_MS + BROKEN_MS) exit(room, 'host-silent');
  else if (fault) exit(room, fault === 'split' ? fault : 'bad-host');
  else {
    if (room.match) sendInputs(room, room.match);
    keepConnected(room, now);
  }
}

export function joinRoom(options: GuestOptions): Room {
  const now = options.now();
  const room: State = {
    ...options,
    channel: newChannel(now),
    member: null,
    attempt: { connection: options.sockets.connect(), since: now },
    offsets: [],
    told: { machine: NOT_ADMITTED, lobby: EMPTY_LOBBY, choices: null, members: [] },
    actions: [],
    match: null,
    closed: false,
  };
  showRoom(room);
  return {
    receive: (event) => receive(room, event),
    tick: () => tick(room),
    dispatch(action) {
      send(room, { kind: 'lobby', action: guestAction(action) });
      room.actions.push(action);
      showRoom(room);
    },
    skipRound() {
      if (room.match) send(room, { kind: 'skip', round: room.match.round.number });
    },
    leave() {
      if (!room.closed) close(room, 'left');
    },
  };
}
