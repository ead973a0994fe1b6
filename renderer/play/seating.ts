// Which device plays which seat, and with what bindings.
import { KEYBOARD_HALVES } from '../../shared/stored/bindings';
import { bindingsOf, type Profile } from '../../shared/stored/profiles';
import { at } from '../../shared/util';
import type { BindingLookup } from '../input/binding-lookup';
import { isMapped, KEYBOARD, type Device, type InputChange, type Pad } from '../input/devices';
import { commandOf } from '../input/menu-commands';
import type { GameConfig, Seating } from './game-config';
import { profileAt, type GameController } from './game-controller';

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

/**
 * Gives an empty seat to a free device that presses towards its side. If only one seat is empty, a pad's confirm
 * works too. With two empty it does not, because identical pads cannot be told apart.
 */
export function claimSeat(
  config: GameConfig,
  pads: readonly Pad[],
  { device, pressed }: InputChange,
): boolean {
  const { seating } = config;
  const empty = emptySeats(config, pads);
  if (!seating || (device.kind === 'pad' && (!device.layout || seating.value.includes(device)))) return false;
  const commands = pressed.map((control) => commandOf(device, control));
  const alone =
    empty.length === 1 && device.kind === 'pad' && commands.some((c) => c === 'confirm' || c === 'start');
  const seat = empty.find((each) => alone || commands.includes(each === 0 ? 'left' : 'right'));
  if (seat !== undefined) seating.value = seating.value.with(seat, device);
  return seat !== undefined;
}
