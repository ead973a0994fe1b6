// The page's network calls. The sockets only carry text and keep limits: the rooms' logic is in shared/network/.
import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import type { Answer, NetworkCalls, Payload, Pushes } from '../../shared/ipc';
import { DEFAULT_PORT, FROM_GUEST, FROM_HOST, type SocketEvent } from '../../shared/network/transport';
import { ownAddresses } from './addresses';
import { type Connection, createConnection } from './connection';
import { dial } from './dial';
import { type Discovery, MULTICAST_DISCOVERY, type Stop } from './discovery';
import { listenFault } from './faults';
import { listen, type Listener } from './listener';

export type Network = {
  readonly [Name in keyof NetworkCalls]: (payload: Payload<Name>) => Promise<Answer<Name>>;
};

export type Push = <Name extends 'socket' | 'rooms'>(name: Name, value: Pushes[Name]) => void;

/** What the sockets use of the machine. */
export interface Machine {
  readonly addresses: () => string[];
  /** Undefined means every interface. */
  readonly listenOn: string | undefined;
  readonly discovery: Discovery;
}

export const THIS_MACHINE: Machine = {
  addresses: ownAddresses,
  listenOn: undefined,
  discovery: MULTICAST_DISCOVERY,
};

export function createNetwork(push: Push, { addresses, listenOn, discovery }: Machine): Network {
  const connections = new Map<number, Connection>();
  const closing = new Set<Promise<void>>();
  let room: { listener: Listener; stopAnnouncing: Stop } | null = null;
  let stopBrowsing: Stop | null = null;
  let lastIncoming = 0;
  let lastCall: Promise<unknown> = Promise.resolve();

  const report = (event: SocketEvent): void => push('socket', event);
  const online = (): boolean => addresses().length > 0;

  /** Calls take effect in the order in which they were made, so a room that is still opening can be closed. */
  function inTurn<T>(call: () => T | Promise<T>): Promise<T> {
    const answer = lastCall.then(call);
    lastCall = answer.catch(() => undefined);
    return answer;
  }

  function awaitOnClose(closed: Promise<void>): void {
    closing.add(closed);
    void closed.then(() => closing.delete(closed));
  }

  function keep(connection: number, link: Connection): void {
    connections.set(connection, link);
    void link.gone.then(() => connections.get(connection) === link && connections.delete(connection));
  }

  function closeConnection(connection: number): void {
    const link = connections.get(connection);
    if (!link) return;
    connections.delete(connection);
    link.close();
    awaitOnClose(link.gone);
  }

  function accept(socket: WebSocket, tcp: Socket): void {
    const connection = --lastIncoming;
    const link = createConnection(socket, { connection, incoming: FROM_GUEST, outgoing: FROM_HOST, report });
    keep(connection, link);
    link.open(tcp);
  }

  function closeRoom(): void {
    if (!room) return;
    room.listener.close();
    awaitOnClose(room.stopAnnouncing());
    room = null;
    for (const connection of connections.keys()) if (connection < 0) closeConnection(connection);
  }

  async function openRoom({ port, name }: Payload<'openRoom'>): Promise<Answer<'openRoom'>> {
    closeRoom();
    if (port === null && !online()) return { fault: 'no-network' };
    const listenAt = (at: number): Promise<Listener> => listen(at, listenOn, accept);
    let listener: Listener;
    try {
      listener = await (port === null ? listenAt(DEFAULT_PORT).catch(() => listenAt(0)) : listenAt(port));
    } catch (error) {
      return { fault: listenFault(error) };
    }
    room = { listener, stopAnnouncing: discovery.announce(name, listener.port) };
    return { port: listener.port, addresses: addresses() };
  }

  function browseRooms(on: boolean): Answer<'browseRooms'> {
    if (stopBrowsing) awaitOnClose(stopBrowsing());
    stopBrowsing = on ? discovery.browse((rooms) => push('rooms', rooms)) : null;
    return on && !online() ? { fault: 'no-network' } : null;
  }

  function connectToRoom({ connection, host, port }: Payload<'connectToRoom'>): void {
    closeConnection(connection);
    const link = dial(connection, { host, port }, report, online);
    if (link) keep(connection, link);
    else report({ connection, kind: 'closed', fault: 'unknown-name' });
  }

  return {
    openRoom: (request) => inTurn(() => openRoom(request)),
    browseRooms: (on) => inTurn(() => browseRooms(on)),
    connectToRoom: (request) => inTurn(() => connectToRoom(request)),
    sendMessage: ({ connection, text }) => inTurn(() => connections.get(connection)?.send(text)),
    closeConnection: (connection) => inTurn(() => closeConnection(connection)),
    async closeNetwork() {
      await inTurn(() => {
        closeRoom();
        browseRooms(false);
        for (const connection of connections.keys()) closeConnection(connection);
      });
      await Promise.all(closing);
    },
  };
}
