// Which devices drive a seat, and what they hold as the engine's buttons.
import { BUTTON, BUTTONS } from '../../shared/engine/inputs';
import type { Action, Bindings } from '../../shared/stored/bindings';
import type { Device } from './devices';

/** A seat's bindings for a device; null if that device does not drive the seat. */
export type Driver = (device: Device) => Bindings | null;

export const does = (driver: Driver, device: Device, action: Action, controls: Iterable<string>): boolean => {
  const bound = driver(device)?.[action] ?? [];
  return [...controls].some((control) => bound.includes(control));
};

export const buttonsOf = (driver: Driver, device: Device, controls: Iterable<string>): number =>
  BUTTONS.reduce(
    (held, button) => (does(driver, device, button, controls) ? held | BUTTON[button] : held),
    0,
  );
