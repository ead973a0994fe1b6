// The list of rooms that have been heard from lately. Anyone on the network can announce anything, so it is bounded.
import { MAX_NEARBY_ROOMS, MAX_ROOM_NAME, type NearbyRoom } from '../../shared/network/transport';

/** A room that has answered no question for this long has gone. */
export const SILENCE_MS = 7000;
/** So that one machine cannot fill the list. */
export const MAX_ROOMS_AN_ADDRESS = 4;

export interface NearbyRooms {
  readonly heard: (id: string, room: NearbyRoom) => void;
  readonly closed: (id: string) => void;
  /** Nothing more is reported. */
  readonly stop: () => void;
}

export const roomName = (name: string): string =>
  Array.from(name.replace(/\p{Cc}/gu, ''))
    .slice(0, MAX_ROOM_NAME)
    .join('');

/** Reports the whole list, oldest first, whenever it changes. */
export function watchRooms(report: (rooms: readonly NearbyRoom[]) => void): NearbyRooms {
  const known = new Map<string, { room: NearbyRoom; timer: NodeJS.Timeout }>();
  const rooms = (): NearbyRoom[] => [...known.values()].map(({ room }) => room);

  function closed(id: string): void {
    clearTimeout(known.get(id)?.timer);
    if (known.delete(id)) report(rooms());
  }

  return {
    closed,
    heard(id, { name, host, port }) {
      const earlier = known.get(id);
      if (earlier) {
        // A host on two networks is heard on both. It keeps its first address while that one answers.
        if (earlier.room.host !== host) return;
        clearTimeout(earlier.timer);
        earlier.timer = setTimeout(closed, SILENCE_MS, id);
        return;
      }
      const sameHost = rooms().filter((room) => room.host === host);
      if (port < 1 || known.size >= MAX_NEARBY_ROOMS || sameHost.length >= MAX_ROOMS_AN_ADDRESS) return;
      known.set(id, {
        room: { name: roomName(name), host, port },
        timer: setTimeout(closed, SILENCE_MS, id),
      });
      report(rooms());
    },
    stop() {
      for (const { timer } of known.values()) clearTimeout(timer);
      known.clear();
    },
  };
}
