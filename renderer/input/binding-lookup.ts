// Which devices control a seat, and how their held controls map to the engine's buttons.
import { BUTTON, BUTTONS } from '../../shared/engine/inputs';
import type { Action, Bindings } from '../../shared/stored/bindings';
import { type Device, hasControl } from './devices';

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

export function buttonsOf(lookup: BindingLookup, device: Device, controls: Iterable<string>): number {
  const bindings = lookup(device);
  const held = new Set(controls);
  return BUTTONS.reduce(
    (all, button) => (bindings?.[button].some((control) => held.has(control)) ? all | BUTTON[button] : all),
    0,
  );
}

/** The control that a prompt shows for an action: the first that the device has. */
export const controlFor = (lookup: BindingLookup, device: Device, action: Action): string | undefined =>
  lookup(device)?.[action].find((control) => hasControl(device, control));
