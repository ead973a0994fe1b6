import { isBound, type BindingLookup } from '../input/binding-lookup';
import type { Devices } from '../input/devices';

/** Presses closer together than this are still the game's last flurry. */
const FLURRY_MS = 900;

/**
 * Keeps a drop button that is hammered on through the end of a game from working the menu that follows.
 * It lets go once the hammering has stopped, or anything else is pressed after `graceMs`.
 */
export function ignoreRepeatedDrops(
  devices: Devices,
  drivers: readonly BindingLookup[],
  graceMs: number,
): void {
  const ended = performance.now();
  let last = ended;
  const stop = devices.listen(({ device, pressed, time }) => {
    if (pressed.length === 0) return false;
    const hammered =
      time - last < FLURRY_MS && drivers.some((driver) => isBound(driver, device, 'hard', pressed));
    if (hammered) last = time;
    else if (time - ended > graceMs) stop();
    return hammered;
  });
}
