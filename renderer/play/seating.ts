// Which device plays which seat, and with what bindings.
import { KEYBOARD_HALVES } from '../../shared/stored/bindings';
import { bindingsOf, type Profile } from '../../shared/stored/profiles';
import type { Participant } from '../../shared/stored/replay';
import { at } from '../../shared/util';
import type { BindingLookup } from '../input/binding-lookup';
import { type Device, type InputChange, isMapped, KEYBOARD, type Pad } from '../input/devices';
import { commandOf } from '../input/menu-commands';
import type { GameConfig, Seating } from './game-config';
import { type GameController, profileAt } from './game-controller';

/** The key that a seat's bindings are stored under. Two seats on the keyboard get half of it each. */
export function schemeOf(seating: Seating, seat: number): string {
  const sharing = seating[seat] === KEYBOARD && seating.indexOf(KEYBOARD) !== seating.lastIndexOf(KEYBOARD);
  return sharing
    ? at(KEYBOARD_HALVES, seat === seating.indexOf(KEYBOARD) ? 0 : 1)
    : (seating[seat]?.model ?? '');
}

/** For someone who may use any device that has been set up. */
export const anyDevice =
  (profile: Profile): BindingLookup =>
  (device) =>
    isMapped(device) ? bindingsOf(profile, device.model) : null;

export function seatBindings(game: GameController, seat: number): BindingLookup {
  const { seats, seating } = game.config;
  return (device) => {
    if (at(seats, seat).player.cpu > 0) return null;
    const profile = profileAt(game, seat);
    if (!seating) return anyDevice(profile)(device);
    return device === seating.value[seat] ? bindingsOf(profile, schemeOf(seating.value, seat)) : null;
  };
}

export const allBindings = (game: GameController): BindingLookup[] =>
  game.config.seats.map((_, seat) => seatBindings(game, seat));

/** The first seat that a device plays; −1 if it plays none. */
export const seatOf = (game: GameController, device: Device): number =>
  game.config.seats.findIndex((_, seat) => seatBindings(game, seat)(device));

/** The people's seats that wait for a device. */
export const emptySeats = ({ seats, seating }: GameConfig, pads: readonly Pad[]): number[] =>
  (seating?.value ?? []).flatMap((device, seat) =>
    at(seats, seat).player.cpu === 0 && (!device || (device.kind === 'pad' && !pads.includes(device)))
      ? [seat]
      : [],
  );

/** The person who is working a game's menus: the holder of `device`, or else whoever paused, or else the first. */
export function askingPlayer(game: GameController, device: Device): Participant {
  const { seats } = game.config;
  const candidates = [device, game.pausedBy].flatMap((each) => (each && seats[seatOf(game, each)]) ?? []);
  return at([...candidates, ...seats.filter(({ player }) => player.cpu === 0)], 0).player;
}

/** The half of the screen that a seat's well is in. */
export const sideOf = ({ seats }: GameConfig, seat: number): 'left' | 'right' =>
  seat < seats.length / 2 ? 'left' : 'right';

/**
 * Gives an empty seat to a device that has none and presses towards its side. If only one seat is empty, a pad's
 * confirm works too. With two empty it does not, because identical pads cannot be told apart.
 */
export function claimSeat(
  config: GameConfig,
  pads: readonly Pad[],
  { device, pressed }: InputChange,
): boolean {
  const { seating } = config;
  if (!seating || !isMapped(device) || seating.value.includes(device)) return false;
  const empty = emptySeats(config, pads);
  const commands = pressed.map((control) => commandOf(device, control));
  const alone =
    empty.length === 1 && device.kind === 'pad' && commands.some((c) => c === 'confirm' || c === 'start');
  const seat = empty.find((each) => alone || commands.includes(sideOf(config, each)));
  if (seat !== undefined) seating.value = seating.value.with(seat, device);
  return seat !== undefined;
}

/** The empty seat that could have the other half of the keyboard, if one person has it now. */
export const seatToShareKeyboard = (config: GameConfig, pads: readonly Pad[]): number | undefined =>
  config.seating?.value.filter((device) => device === KEYBOARD).length === 1
    ? emptySeats(config, pads)[0]
    : undefined;

/** This changes the keys of the player who has the keyboard, so it is chosen from a menu and never by a stray press. */
export function shareKeyboard(config: GameConfig, pads: readonly Pad[]): void {
  const seat = seatToShareKeyboard(config, pads);
  if (config.seating && seat !== undefined) config.seating.value = config.seating.value.with(seat, KEYBOARD);
}
