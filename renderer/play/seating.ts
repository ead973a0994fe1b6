// Which device drives which seat when two play.
import { KEYBOARD_HALVES } from '../../shared/stored/bindings';
import { at } from '../../shared/util';
import { KEYBOARD, type Device, type Devices, type InputChange } from '../input/devices';
import { commandOf } from '../input/menu-commands';

/** By seat. A pad that is plugged in again is a new device, so it must claim its seat again. */
export type Seating = (Device | null)[];

/** What the seat's bindings are kept under. */
export const schemeOf = (seating: Readonly<Seating>, seat: number): string =>
  seating.every((device) => device === KEYBOARD) ? at(KEYBOARD_HALVES, seat) : (seating[seat]?.model ?? '');

export const emptySeats = (seating: Seating, devices: Devices): number[] =>
  seating.flatMap((device, seat) =>
    !device || (device.kind === 'pad' && !devices.pads().includes(device)) ? [seat] : [],
  );

/**
 * Gives an empty seat to a free device that presses towards its side. Where only one is empty, a pad's confirm
 * will do: with two, nothing tells identical pads apart but their players.
 */
export function claimSeat(seating: Seating, devices: Devices, { device, pressed }: InputChange): boolean {
  const empty = emptySeats(seating, devices);
  if (device.kind === 'pad' && (!device.layout || seating.includes(device))) return false;
  const commands = pressed.map((control) => commandOf(device, control));
  const alone =
    empty.length === 1 && device.kind === 'pad' && commands.some((c) => c === 'confirm' || c === 'start');
  const seat = empty.find((each) => alone || commands.includes(each === 0 ? 'left' : 'right'));
  if (seat !== undefined) seating[seat] = device;
  return seat !== undefined;
}
