// The page's side of the main process's sockets. None is open until a room is opened, sought or joined.
import { signal } from '@preact/signals';
import type { Bridge } from '../../shared/ipc';
import type { Address, NearbyRoom, SocketEvent, Sockets } from '../../shared/network/transport';

export interface NetworkStore extends Sockets {
  readonly nearby: readonly NearbyRoom[];
  /** Starts or stops looking for rooms. Resolves to false if this machine is on no network. */
  readonly browse: (on: boolean) => Promise<boolean>;
  readonly connect: (address: Address) => number;
  /** Gets every connection's events. */
  receiver: ((event: SocketEvent) => void) | null;
}

export function createNetworkStore(bridge: Bridge): NetworkStore {
  const nearby = signal<readonly NearbyRoom[]>([]);
  let connections = 0;
  const store: NetworkStore = {
    get nearby() {
      return nearby.value;
    },
    async browse(on) {
      nearby.value = [];
      return (await bridge.call('browseRooms', on)) === null;
    },
    connect({ host, port }) {
      void bridge.call('connectToRoom', { connection: ++connections, host, port });
      return connections;
    },
    send: (connection, text) => void bridge.call('sendMessage', { connection, text }),
    close: (connection) => void bridge.call('closeConnection', connection),
    receiver: null,
  };
  bridge.on('rooms', (rooms) => (nearby.value = rooms));
  bridge.on('socket', (event) => store.receiver?.(event));
  return store;
}
