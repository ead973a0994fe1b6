// Some drivers show one pad twice, and some pads report their d-pad as a stick too. Either makes one press arrive twice.
import type { Device, PressFilter } from './devices';

/** The copy of a press arrives within this long. */
export const ECHO_MS = 30;

/**
 * Refuses a pad's press if the same control has just been pressed elsewhere and is still held there. Two people
 * who press together in a match lose nothing, because a seat plays by what its own device holds.
 */
export function createEchoFilter(held: (device: Device) => ReadonlySet<string>): PressFilter {
  const latest = new Map<string, { device: Device; control: string; time: number }>();
  return (device, control, time) => {
    if (device.kind !== 'pad' || !device.layout) return true;
    const name = control.replace(/^stick-/, '');
    const first = latest.get(name);
    const elsewhere = first && (first.device !== device || first.control !== control);
    if (elsewhere && time - first.time <= ECHO_MS && held(first.device).has(first.control)) return false;
    latest.set(name, { device, control, time });
    return true;
  };
}
