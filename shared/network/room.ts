// What the screens see of a room, whether this machine is its host or a guest.
import type { Lobby, LobbyAction } from '../lobby/lobby';
import type { NetworkMatch } from './network-match';
import type { DropReason, Member, RoomChoices } from './protocol';
import type { SocketEvent, SocketFault } from './transport';

/** How often a room's `tick` is called, and so how often inputs are sent. */
export const TICK_MS = 50;

export interface RoomView {
  /** This machine's number. */
  readonly machine: number;
  readonly lobby: Lobby;
  /** Null while a guest has yet to hear from the host. */
  readonly choices: RoomChoices | null;
  readonly members: readonly Member[];
}

/** Why a guest could not join, or is no longer in the room. */
export type ExitReason = DropReason | SocketFault | 'host-older' | 'host-newer' | 'bad-host' | 'host-silent';

export interface RoomListener {
  readonly changed: (view: RoomView) => void;
  readonly matchStarted: (match: NetworkMatch) => void;
  /** `match.round` is a new one, or else the settled match is over. */
  readonly roundEnded: () => void;
  /** The match has ended before it was won. */
  readonly matchStopped: () => void;
  readonly guestGone: (name: string, reason: DropReason) => void;
}

export interface Room {
  readonly receive: (event: SocketEvent) => void;
  /** Call it after playing the match up to the present. */
  readonly tick: () => void;
  readonly dispatch: (action: LobbyAction) => void;
  /** Asks for the round to be ended, which it is if only CPUs are left in it. */
  readonly skipRound: () => void;
  /** Says goodbye and closes every connection. The listener hears nothing more. */
  readonly leave: () => void;
}
