// A room on its host: it hears the guests, and runs the lobby and the match.
import { applyAction, type LobbyAction, HOST, isCpu } from '../lobby/lobby';
import { acknowledge, BROKEN_MS, GONE_MS, isPingDue, sendOnce } from './channel';
import { guestAction } from './guest-players';
import {
  type HostedMatch,
  hostMatch,
  machinesAtFault,
  skipCpuRound,
  takeGuestBatch,
  teamsPresent,
  tickMatch,
} from './hosted-match';
import {
  type GuestMessage,
  type HostMessage,
  type MatchHeader,
  parseGuestMessage,
  type RoomChoices,
} from './protocol';
import type { Room } from './room';
import type { SocketEvent } from './transport';

import {
  broadcast,
  changed,
  drop,
  type Guest,
  type HostOptions,
  type HostState,
  tellRoom,
} from './host-state';
import { dismiss, hearNewcomer } from './newcomers';

/** A connection that has not said who it is by then is closed. */
const HELLO_MS = 4000;

export interface HostRoom extends Room {
  readonly choose: (choices: RoomChoices) => void;
  readonly startMatch: (header: MatchHeader) => void;
  readonly stopMatch: () => void;
  /** The code changes, so that the guest cannot simply join again. */
  readonly remove: (machine: number, newCode: string) => void;
}

function act(room: HostState, action: LobbyAction, machine: number): void {
  // A Ready that comes too late for this match must not start the next.
  if (!room.hosted || action.kind !== 'ready') room.lobby = applyAction(room.lobby, action, machine);
  changed(room);
}

/** False if a guest could not have sent it. */
function obey(room: HostState, guest: Guest, message: GuestMessage): boolean {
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

function hearGuest(room: HostState, guest: Guest, text: string): void {
  const message = parseGuestMessage(text);
  guest.channel.heardAt = room.now();
  if (message?.kind === 'bye') drop(room, guest, message.reason);
  else if (!message || !obey(room, guest, message)) drop(room, guest, 'bad-message');
}

function receive(room: HostState, event: SocketEvent): void {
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

function watchConnections(room: HostState, now: number): void {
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

function closeMatch(room: HostState, { match }: HostedMatch): void {
  room.nextRound = match.round.number + 1;
  room.hosted = null;
}

function stopMatch(room: HostState): void {
  if (!room.hosted) return;
  closeMatch(room, room.hosted);
  broadcast(room, { kind: 'stop' });
  room.listener.matchStopped();
}

function refereeMatch(room: HostState, hosted: HostedMatch, now: number): void {
  for (const [machine, reason] of machinesAtFault(hosted))
    for (const guest of room.guests) if (guest.machine === machine) drop(room, guest, reason);
  if (teamsPresent(hosted) === 0) stopMatch(room);
  else if (tickMatch(hosted, now)) {
    if (hosted.match.settled.phase === 'over') closeMatch(room, hosted);
    room.listener.roundEnded();
  }
}

export function hostRoom({ code, ...options }: HostOptions): HostRoom {
  const room: HostState = {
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
