// Announces and finds rooms by multicast DNS.
import { randomBytes } from 'node:crypto';
import type Bonjour from 'bonjour-service';
import type { NearbyRoom } from '../../shared/network/transport';
import { isRecord } from '../../shared/schema';
import { onEachInterface } from './multicast';
import { roomName, watchRooms } from './nearby-rooms';

/** Also in electron-builder.yml, for macOS. */
const SERVICE_TYPE = 'tumblewell';

export type Stop = () => Promise<void>;

export interface Discovery {
  readonly announce: (name: string, port: number) => Stop;
  readonly browse: (report: (rooms: readonly NearbyRoom[]) => void) => Stop;
}

function announce(name: string, port: number): Stop {
  // Stands in for the machine's name. IPv6 addresses are left out too, as they can hold a hardware address.
  const id = `tumblewell-${randomBytes(6).toString('hex')}`;
  const service = { name: id, host: `${id}.local`, type: SERVICE_TYPE, port, txt: { name: roomName(name) } };
  return onEachInterface((bonjour) => {
    bonjour.publish({ ...service, disableIPv6: true, probe: false });
    return null;
  });
}

function browse(report: (rooms: readonly NearbyRoom[]) => void): Stop {
  const rooms = watchRooms(report);
  let stopped = false;

  function heard(service: Bonjour.Service): void {
    const { fqdn, port, referer } = service;
    const txt: unknown = service.txt;
    if (stopped || !referer || !isRecord(txt) || typeof txt.name !== 'string') return;
    // The sender's address is used, and not one that it names, so that a room cannot point at another machine.
    rooms.heard(fqdn, { name: txt.name, host: referer.address, port });
  }

  const close = onEachInterface((bonjour) => {
    const ask = (): Bonjour.Browser =>
      bonjour.find({ type: SERVICE_TYPE }, heard).on('down', ({ fqdn }) => rooms.closed(fqdn));
    let browser = ask();
    // A browser reports each service once and keeps it for good, so every round has a new one.
    return () => {
      browser.stop();
      browser = ask();
    };
  });
  return () => {
    stopped = true;
    rooms.stop();
    return close();
  };
}

export const MULTICAST_DISCOVERY: Discovery = { announce, browse };
