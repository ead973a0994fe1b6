// A lobby as one machine sees it: the seats, which device holds which, and what each device is in the middle of.
// The seats change only through `dispatch`. An action may take effect late or never, and seats may change without one.
import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import {
  applyAction,
  canStart,
  HOST,
  isCpu,
  type Lobby,
  type LobbyAction,
  type LobbySeat,
  peopleOn,
  seatById,
} from '../../shared/lobby/lobby';
import type { Device } from '../input/devices';
import type { InputStore } from '../state/input';
import type { SettingsStore } from '../state/settings';
import type { Seating } from './game-config';
import { isConnected } from './seating';
import type { HostRoom } from '../../shared/network/host-room';
import type { Room, RoomView } from '../../shared/network/room';
import type { OpenedRoom } from '../../shared/network/transport';
import { findRuleset } from '../../shared/content/rulesets';
import type { Ruleset } from '../../shared/rules/ruleset';
import { rulesetByKey } from './mode-choice';

/** The items of the bar under the cards, from the left. */
export const BAR_ITEMS = ['rules', 'match', 'network'] as const;
export type BarItem = (typeof BAR_ITEMS)[number];

/** The rows of a seat's card that left and right change, from the top. */
export const STEPPERS = ['place', 'player', 'team', 'help'] as const;
export type Stepper = (typeof STEPPERS)[number];

/** Somewhere a cursor can be. */
export interface Spot {
  /** A seat's id, `OPEN_CARD` or `BAR`. */
  readonly card: string;
  readonly row: Stepper | 'button' | 'join' | 'cpu' | BarItem;
}

/** Neither is a possible id. */
export const OPEN_CARD = '+open';
export const BAR = '+bar';

/** A new player's name, as it is being entered on a card. */
export interface NameDraft {
  readonly seat: string;
  readonly text: string;
  /** An index of `ALPHABETS`. */
  readonly alphabet: number;
  readonly complaint: string | null;
}

/** What others need to join a room. */
export interface Invitation extends OpenedRoom {
  readonly code: Signal<string>;
}

/** This machine's part in a network room. See `room-session.ts`. */
export interface RoomSession {
  readonly room: Room;
  /** Null for a guest. */
  readonly host: { readonly room: HostRoom; readonly invitation: Invitation } | null;
  readonly view: ReadonlySignal<RoomView | null>;
  /** Closes every socket, and leaves the lobby with this machine's own seats. */
  readonly close: () => void;
}

/** A signal of a map that is replaced whole, by `put`. */
type MapSignal<Key, Value> = Signal<ReadonlyMap<Key, Value>>;

export interface LobbyController {
  readonly settings: SettingsStore;
  readonly input: InputStore;
  readonly lobby: Signal<Lobby>;
  readonly machine: Signal<number>;
  /** The network room that the lobby is in, if any. It then holds the seats, and is sent the actions. */
  readonly session: Signal<RoomSession | null>;
  readonly dispatch: (action: LobbyAction) => void;
  /** By seat id. A pad stays here while it is unplugged, so that it is known by its model when it comes back. */
  readonly holders: MapSignal<string, Device>;
  /** The seat that each device has asked for and not yet seen. */
  readonly joining: Map<Device, { readonly id: string; readonly profile: string }>;
  /** Only for a device that has moved: see `cursorOf`. */
  readonly cursors: MapSignal<Device, Spot>;
  /** The seats whose player row has been stepped to "New player". */
  readonly offersNew: MapSignal<string, true>;
  readonly drafts: MapSignal<Device, NameDraft>;
  /** The ids of profiles that were made only because someone joined, and that have yet to be given a name. */
  readonly unnamed: Set<string>;
}

/** With `undefined`, removes the key. */
export function put<Key, Value>(map: MapSignal<Key, Value>, key: Key, value: Value | undefined): void {
  if (map.peek().get(key) === value) return;
  const next = new Map(map.peek());
  if (value === undefined) next.delete(key);
  else next.set(key, value);
  map.value = next;
}

/** `seating` gives the devices that hold the seats already. */
export function createLobby(
  { settings, input }: Pick<LobbyController, 'settings' | 'input'>,
  first: Lobby,
  seating: Seating = [],
): LobbyController {
  const [lobby, machine] = [signal(first), signal(HOST)];
  const session = signal<RoomSession | null>(null);
  const held = first.seats.flatMap(({ id }, index) =>
    seating[index] ? [[id, seating[index]] as const] : [],
  );
  const control: LobbyController = {
    settings,
    input,
    lobby,
    machine,
    session,
    dispatch(action) {
      if (session.value) session.value.room.dispatch(action);
      else lobby.value = applyAction(lobby.value, action, HOST);
    },
    holders: signal(new Map(held)),
    joining: new Map(),
    cursors: signal(new Map()),
    offersNew: signal(new Map()),
    drafts: signal(new Map()),
    unnamed: new Set(),
  };
  lobby.subscribe((now) => {
    for (const [device, { id }] of control.joining) if (seatById(now, id)) control.joining.delete(device);
    for (const [device, { seat }] of control.drafts.peek())
      if (!seatById(now, seat)) put(control.drafts, device, undefined);
  });
  return control;
}

export const peopleHere = ({ lobby, machine }: LobbyController): LobbySeat[] =>
  peopleOn(lobby.value, machine.value);

export const isPersonHere = ({ machine }: LobbyController, seat: LobbySeat): boolean =>
  !isCpu(seat) && seat.machine === machine.value;

/** The keyboard may hold two. */
export const seatsHeldBy = (control: LobbyController, device: Device): LobbySeat[] =>
  peopleHere(control).filter(({ id }) => control.holders.value.get(id) === device);

export const seatingOf = (control: LobbyController): Seating =>
  control.lobby.value.seats.map((seat) =>
    isPersonHere(control, seat) ? (control.holders.value.get(seat.id) ?? null) : null,
  );

/** Whether it is a person's here, and has no device that is plugged in. */
export const needsDevice = (control: LobbyController, seat: LobbySeat): boolean =>
  isPersonHere(control, seat) && !isConnected(control.holders.value.get(seat.id), control.input.pads);

export const isGuestOf = ({ session }: LobbyController): boolean => session.value?.host === null;

/** For a guest they are the host's, if they are built in. */
export function lobbyRules(control: LobbyController): Ruleset {
  const { value: settings } = control.settings;
  const hosts = isGuestOf(control) && findRuleset(control.session.value?.view.value?.choices?.rules.id ?? '');
  return (hosts || rulesetByKey(settings, settings.versus.rules)).rules;
}

export const isStarting = (control: LobbyController): boolean =>
  canStart(control.lobby.value) &&
  control.drafts.value.size === 0 &&
  !peopleHere(control).some((seat) => needsDevice(control, seat));

export function setReady(control: LobbyController, seats: readonly LobbySeat[], ready: boolean): void {
  for (const seat of seats) if (seat.ready !== ready) control.dispatch({ kind: 'ready', id: seat.id, ready });
}
