// What the rooms need of the sockets, which the main process holds, and the limits that it keeps on them.

export const DEFAULT_PORT = 47_474;

/** Open at once on a host, counting those that have yet to say who they are. */
export const MAX_CONNECTIONS = 24;
export const MAX_CONNECTIONS_AN_ADDRESS = 8;

export interface Limits {
  readonly messageBytes: number;
  readonly messagesASecond: number;
  readonly bytesASecond: number;
  /** A sender may save up this many seconds of its allowance, as it needs to after a break in the connection. */
  readonly burstSeconds: number;
}

export const FROM_GUEST: Limits = {
  messageBytes: 32_000,
  messagesASecond: 100,
  bytesASecond: 50_000,
  burstSeconds: 5,
};
/** The rules come in one message, and a late arrival is sent the whole match so far. */
export const FROM_HOST: Limits = {
  messageBytes: 1_000_000,
  messagesASecond: 400,
  bytesASecond: 3_000_000,
  burstSeconds: 5,
};

/** Why a connection could not be made, or was cut by this end. */
export type SocketFault =
  /** This machine is on no network. */
  | 'no-network'
  /** The name is not known. */
  | 'unknown-name'
  /** Nothing answered in time, or there is no route. */
  | 'unreachable'
  /** The machine answered, but nothing listens on the port. */
  | 'refused'
  /** Something answered, but not as a room does. */
  | 'not-a-room'
  /** The other end sent too much, too often or something that is not text, or it does not read what it is sent. */
  | 'bad-traffic';

/** Each connection has a number that is never used again. `closed` is its last event, and its only one if it never opened. */
export type SocketEvent = { readonly connection: number } & (
  | { readonly kind: 'opened'; readonly address: string }
  | { readonly kind: 'message'; readonly text: string }
  | { readonly kind: 'closed'; readonly fault: SocketFault | null }
);

export interface Sockets {
  readonly send: (connection: number, text: string) => void;
  /** What has been sent is delivered first, if it can be soon. No event follows. */
  readonly close: (connection: number) => void;
}

export interface GuestSockets extends Sockets {
  /** Starts a connection to the host, and returns its number. */
  readonly connect: () => number;
}

/** Why a room could not be opened. */
export type RoomFault = 'port-in-use' | 'port-forbidden' | 'no-network';

export interface RoomRequest {
  /** Null asks for the default port, or any free one if that is taken. */
  readonly port: number | null;
  /** What the players nearby see in their list. */
  readonly name: string;
}

export interface OpenedRoom {
  readonly port: number;
  /** This machine's IPv4 addresses, without loopback. */
  readonly addresses: readonly string[];
}

export interface Address {
  /** A name, or an IPv4 or IPv6 address without brackets. */
  readonly host: string;
  readonly port: number;
}

export const MAX_NEARBY_ROOMS = 32;
/** In code points. A longer name is cut. */
export const MAX_ROOM_NAME = 40;

export interface NearbyRoom extends Address {
  readonly name: string;
}

/** A room asked for on the command line. The code is as it was typed. */
export type NetworkLaunch = { readonly code: string | null } & (
  { readonly kind: 'host'; readonly port: number | null } | ({ readonly kind: 'join' } & Address)
);
