// What a host knows of its room, and how it tells the guests.
import { type Lobby, HOST } from '../lobby/lobby';
import { type Admission } from './admission';
import { type Channel, disconnect, sendInOrder, sendOnce } from './channel';
import { allGuests, lobbyWith } from './guest-players';
import { dropMachine, type HostedMatch } from './hosted-match';
import { type DropReason, type HostMessage, type Member, type RoomChoices } from './protocol';
import type { RoomListener } from './room';
import type { Sockets } from './transport';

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

export interface Guest {
  readonly machine: number;
  readonly name: string;
  readonly token: string;
  readonly channel: Channel;
  away: boolean;
  acted: number;
}

/** A connection that is not a guest's. It is closed at `until`, with the reason if it has been refused. */
export interface Newcomer {
  readonly address: string;
  readonly until: number;
  readonly refused: DropReason | null;
}

export interface HostState extends Omit<HostOptions, 'code' | 'lobby' | 'choices'> {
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

export function broadcast({ sockets, guests }: HostState, message: HostMessage): void {
  for (const { channel } of guests) sendInOrder(sockets, channel, message);
}

const membersOf = ({ name, guests }: HostState): Member[] => [
  { machine: HOST, name, away: false, acted: 0 },
  ...guests.map(({ machine, name, away, acted }) => ({ machine, name, away, acted })),
];

export function changed(room: HostState): void {
  const { lobby, choices } = room;
  room.untold = true;
  room.listener.changed({ machine: HOST, lobby, choices, members: membersOf(room) });
}

export function tellRoom(room: HostState): void {
  if (!room.untold) return;
  room.untold = false;
  const { lobby, choices } = room;
  broadcast(room, { kind: 'room', lobby: lobbyWith(lobby, allGuests), choices, members: membersOf(room) });
}

export function drop(room: HostState, guest: Guest, reason: DropReason): void {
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
