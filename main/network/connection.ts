// One WebSocket, at either end: it carries text, and is cut when the other end breaks a limit.
import type { Socket } from 'node:net';
import type { ClientOptions, WebSocket } from 'ws';
import type { Limits, SocketEvent, SocketFault } from '../../shared/network/transport';
import { createAllowance } from './allowance';

/** How long a connection that is closing may take to deliver what it was given. */
const GOODBYE_MS = 1000;
/** After this much silence, the system starts to check that the other machine is still there. */
const KEEP_ALIVE_MS = 10_000;

export interface Connection {
  /** Does nothing unless the connection is open. */
  readonly send: (text: string) => void;
  /** No event follows. */
  readonly close: () => void;
  /** Closes at once, and reports this fault. */
  readonly cut: (fault: SocketFault | null) => void;
  /** Starts to keep the limits, once the handshake is over. */
  readonly open: (tcp: Socket) => void;
  /** Settles when the socket is gone, whichever end closed it. */
  readonly gone: Promise<void>;
}

export interface ConnectionSetup {
  readonly connection: number;
  readonly incoming: Limits;
  readonly outgoing: Limits;
  readonly report: (event: SocketEvent) => void;
}

export const socketOptions = (
  incoming: Limits,
): Pick<ClientOptions, 'maxPayload' | 'perMessageDeflate' | 'autoPong'> => ({
  maxPayload: incoming.messageBytes,
  perMessageDeflate: false,
  autoPong: false,
});

/** A listener on every interface sees an IPv4 peer in IPv6's notation. */
export const addressOf = (tcp: Socket): string => (tcp.remoteAddress ?? '').replace(/^::ffff:(?=\d+\.)/, '');

export function createConnection(socket: WebSocket, setup: ConnectionSetup): Connection {
  const { connection, incoming, outgoing, report } = setup;
  let ended = false;
  let goodbyeTimer: NodeJS.Timeout | undefined;

  function cut(fault: SocketFault | null): void {
    socket.terminate();
    if (ended) return;
    ended = true;
    report({ connection, kind: 'closed', fault });
  }

  function open(tcp: Socket): void {
    const takeMessages = createAllowance(incoming.messagesASecond, incoming.burstSeconds);
    const takeBytes = createAllowance(incoming.bytesASecond, incoming.burstSeconds);
    const refuse = (): void => cut('bad-traffic');
    tcp.setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_MS);
    // Counted before they are parsed, so that frames which never complete a message count too.
    tcp.prependListener('data', (bytes: Buffer) => takeBytes(bytes.length) || refuse());
    // Once open, `ws` reports only breaches of the protocol and of the size limit as errors.
    socket.on('error', refuse).on('ping', refuse).on('pong', refuse);
    socket.on('message', (data: Buffer, binary) => {
      if (binary || !takeMessages(1)) refuse();
      else if (!ended) report({ connection, kind: 'message', text: data.toString() });
    });
    report({ connection, kind: 'opened', address: addressOf(tcp) });
  }

  return {
    open,
    cut,
    send(text) {
      if (socket.readyState !== socket.OPEN) return;
      socket.send(text);
      if (socket.bufferedAmount > outgoing.bytesASecond * outgoing.burstSeconds) cut('bad-traffic');
    },
    close() {
      if (ended) return;
      ended = true;
      socket.close(1000);
      goodbyeTimer = setTimeout(() => socket.terminate(), GOODBYE_MS);
    },
    gone: new Promise((resolve) => {
      socket.on('close', () => {
        clearTimeout(goodbyeTimer);
        cut(null);
        resolve();
      });
    }),
  };
}
