// Which devices drive a seat, and what they hold as the engine's buttons.
import { BUTTON, BUTTONS } from '../../shared/engine/inputs';
import type { Action, Bindings } from '../../shared/stored/bindings';
import type { Device } from './devices';

/** A seat's bindings for a device; null if that device does not drive the seat. */
export type BindingLookup = (device: Device) => Bindings | null;

export const isBound = (
  lookup: BindingLookup,
  device: Device,
  action: Action,
  controls: Iterable<string>,
): boolean => {
  const bound = lookup(device)?.[action] ?? [];
  return [...controls].some((control) => bound.includes(control));
};

export const buttonsOf = (lookup: BindingLookup, device: Device, controls: Iterable<string>): number =>
  BUTTONS.reduce(
    (held, button) => (isBound(lookup, device, button, controls) ? held | BUTTON[button] : held),
    0,
  );
