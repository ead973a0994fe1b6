// Multicast DNS on every interface. The library alone would send only on the one with the default route.
import { createSocket } from 'node:dgram';
import Bonjour from 'bonjour-service';
import { ownAddresses } from './addresses';
import { createAllowance } from './allowance';

const MDNS_PORT = 5353;
/** The most that multicast DNS allows. */
const PACKET_BYTES = 9000;
const BYTES_A_SECOND = 100_000;
const MAX_INTERFACES = 16;
const ROUND_MS = 1500;

const ignore = (): void => undefined;

function openBonjour(address: string): Bonjour {
  const socket = createSocket({ type: 'udp4', reuseAddr: true });
  // These go to multicast-dns, and the library's types leave them out.
  const options: object = { socket, bind: false, interface: address };
  const bonjour = new Bonjour(options, ignore);
  // The library throws on a port that it cannot share, and on some malformed records. Joining by address still works.
  socket.removeAllListeners('error').on('error', ignore);
  const readers = socket.listeners('message') as ((...args: unknown[]) => void)[];
  const takeBytes = createAllowance(BYTES_A_SECOND, 1);
  socket.removeAllListeners('message').on('message', (packet, sender) => {
    if (packet.length > PACKET_BYTES || !takeBytes(packet.length)) return;
    try {
      for (const read of readers) read(packet, sender);
    } catch {
      // The packet is dropped.
    }
  });
  socket.bind(MDNS_PORT);
  return bonjour;
}

const closeBonjour = (bonjour: Bonjour): Promise<void> =>
  new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(resolve)));

/**
 * Calls `start` for each interface, including those that come up later, and then the function that it returns every
 * round. Returns a function that withdraws what was published and closes the sockets.
 */
export function onEachInterface(start: (bonjour: Bonjour) => (() => void) | null): () => Promise<void> {
  const open = new Map<string, { bonjour: Bonjour; round: (() => void) | null }>();

  function update(): void {
    const addresses = ownAddresses().slice(0, MAX_INTERFACES);
    for (const [address, { bonjour, round }] of open) {
      round?.();
      if (addresses.includes(address)) continue;
      open.delete(address);
      void closeBonjour(bonjour);
    }
    for (const address of addresses) {
      if (open.has(address)) continue;
      const bonjour = openBonjour(address);
      open.set(address, { bonjour, round: start(bonjour) });
    }
  }

  update();
  const timer = setInterval(update, ROUND_MS);
  return async () => {
    clearInterval(timer);
    await Promise.all([...open.values()].map(({ bonjour }) => closeBonjour(bonjour)));
  };
}
