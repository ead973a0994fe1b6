// A room's port: it limits connections from their first byte, and hands over those that complete a handshake.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { FROM_GUEST, MAX_CONNECTIONS, MAX_CONNECTIONS_AN_ADDRESS } from '../../shared/network/transport';
import { type Allowance, createAllowance } from './allowance';
import { addressOf, socketOptions } from './connection';

export const HANDSHAKE_MS = 5000;
const HEADER_BYTES = 4096;
/** Each new connection starts with a full allowance of messages, so an address may make only so many. */
export const ARRIVALS = { aSecond: 10, burstSeconds: 5 };
const REMEMBERED_ADDRESSES = 256;

export interface Listener {
  readonly port: number;
  /** Leaves open the connections that were handed over. */
  readonly close: () => void;
}

/** Rejects with the system's error. An undefined `host` means every interface. */
export async function listen(
  port: number,
  host: string | undefined,
  accept: (socket: WebSocket, tcp: Socket) => void,
): Promise<Listener> {
  const upgrader = new WebSocketServer({
    ...socketOptions(FROM_GUEST),
    noServer: true,
    clientTracking: false,
  });
  const server = createServer({ maxHeaderSize: HEADER_BYTES });
  const addresses = new Map<Socket, string>();
  const handshakes = new Map<Socket, NodeJS.Timeout>();
  const arrivals = new Map<string, Allowance>();

  function admits(address: string): boolean {
    if (arrivals.size >= REMEMBERED_ADDRESSES) arrivals.clear();
    const take = arrivals.get(address) ?? createAllowance(ARRIVALS.aSecond, ARRIVALS.burstSeconds);
    arrivals.set(address, take);
    const sameAddress = [...addresses.values()].filter((other) => other === address);
    return addresses.size < MAX_CONNECTIONS && sameAddress.length < MAX_CONNECTIONS_AN_ADDRESS && take(1);
  }

  function endHandshake(tcp: Socket): void {
    clearTimeout(handshakes.get(tcp));
    handshakes.delete(tcp);
  }

  server.on('connection', (tcp) => {
    const address = addressOf(tcp);
    if (!admits(address)) {
      tcp.destroy();
      return;
    }
    addresses.set(tcp, address);
    handshakes.set(
      tcp,
      setTimeout(() => tcp.destroy(), HANDSHAKE_MS),
    );
    tcp.on('close', () => {
      addresses.delete(tcp);
      endHandshake(tcp);
    });
  });
  server.on('request', ({ socket }) => socket.destroy());
  server.on('checkExpectation', ({ socket }) => socket.destroy());
  server.on('upgrade', (request, _stream, head) => {
    const { socket: tcp, headers } = request;
    // A browser always names the page that connects, so no web page can reach a room.
    if ((headers.origin ?? headers['sec-websocket-origin']) !== undefined) {
      tcp.destroy();
      return;
    }
    upgrader.handleUpgrade(request, tcp, head, (socket) => {
      endHandshake(tcp);
      accept(socket, tcp);
    });
  });

  await once(server.listen(port, host), 'listening');
  // From now on an error means that one connection could not be accepted, and the server carries on.
  server.on('error', () => undefined);
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const tcp of handshakes.keys()) tcp.destroy();
    },
  };
}
