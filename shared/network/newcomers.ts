// A host's answer to a new connection: it admits a guest, takes one back after a break, or refuses.
import { isFull } from '../lobby/lobby';
import { checkCode, type Refusal } from './admission';
import { acknowledge, disconnect, newChannel, reconnect, sendInOrder, sendOnce } from './channel';
import { guestName } from './guest-players';
import {
  type HostMessage,
  MAX_GUESTS,
  parseGuestMessage,
  PROTOCOL_VERSION,
  versionOfHello,
} from './protocol';

import { changed, type Guest, type Newcomer, type HostState, tellRoom } from './host-state';

export function dismiss(room: HostState, connection: number, last: HostMessage | null): void {
  if (last) sendOnce(room.sockets, connection, last);
  room.sockets.close(connection);
  room.newcomers.delete(connection);
}

function welcome(room: HostState, { machine, token, channel }: Guest, connection: number): void {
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

function admit(room: HostState, connection: number, name: string): void {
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

function refusalOf(room: HostState, address: string, code: string): Refusal | null {
  const full = room.guests.length >= MAX_GUESTS || isFull(room.lobby);
  return checkCode(room.admission, address, code) ?? (full ? { reason: 'full', waitMs: 0 } : null);
}

export function hearNewcomer(room: HostState, connection: number, newcomer: Newcomer, text: string): void {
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
