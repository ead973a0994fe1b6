import { WebSocket } from 'ws';
import { formatAddress } from '../../shared/network/address';
import { type Address, FROM_GUEST, FROM_HOST, type SocketEvent } from '../../shared/network/transport';
import { type Connection, createConnection, socketOptions } from './connection';
import { connectFault } from './faults';

/** For the look-up, the connection and the handshake together. */
export const CONNECT_MS = 8000;

/** Starts a guest's connection. Null if the host cannot be written in a URL, as with a malformed international name. */
export function dial(
  connection: number,
  address: Address,
  report: (event: SocketEvent) => void,
  online: () => boolean,
): Connection | null {
  const url = `ws://${formatAddress(address)}/`;
  if (!URL.canParse(url)) return null;
  const socket = new WebSocket(url, socketOptions(FROM_HOST));
  const link = createConnection(socket, { connection, incoming: FROM_HOST, outgoing: FROM_GUEST, report });
  const timer = setTimeout(() => link.cut('unreachable'), CONNECT_MS);
  const fail = (error: Error): void => link.cut(connectFault(error, online()));
  socket.on('error', fail).on('close', () => clearTimeout(timer));
  socket.once('upgrade', ({ socket: tcp }) =>
    socket.once('open', () => {
      clearTimeout(timer);
      socket.off('error', fail);
      link.open(tcp);
    }),
  );
  return link;
}
