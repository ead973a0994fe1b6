// Connects the devices to a session: buttons, pause, retry, and what else must stop the game.
import { ALWAYS_PAUSE } from '../../shared/stored/bindings';
import { buttonsOf, isBound, type BindingLookup } from '../input/binding-lookup';
import { KEYBOARD, type Device, type Devices, type InputChange } from '../input/devices';
import { catchUp, holdButtons, isRunning, pause, type Session } from './game-controller';

export const RETRY_HOLD_MS = 600;
export const UNFOCUSED = 'The window lost focus.';

export interface Steering {
  readonly drivers: readonly BindingLookup[];
  /** The device that each seat last used, which `steer` keeps up to date. Another pad leaving does not pause. */
  readonly inHand: (Device | null)[];
  /** Says why the game paused when a seat's pad has gone. */
  readonly lost: (seat: number) => string;
  readonly retry?: {
    /** It has been pressed, or let go too soon. */
    readonly holding: (held: boolean) => void;
    readonly act: () => void;
  };
}

/** Returns how to disconnect. */
export function steer(
  session: Session,
  devices: Devices,
  { drivers, inHand, lost, retry }: Steering,
): () => void {
  let retryTimer: number | undefined;
  const anySeat = (device: Device, action: 'pause' | 'retry', controls: readonly string[]): boolean =>
    drivers.some((driver) => isBound(driver, device, action, controls));

  function stop(reason: string | null, time: number): void {
    catchUp(session, time);
    pause(session, reason);
  }

  function watchRetry({ device, pressed, released }: InputChange): void {
    if (!retry || !anySeat(device, 'retry', [...pressed, ...released])) return;
    const held = anySeat(device, 'retry', pressed) && isRunning(session);
    clearTimeout(retryTimer);
    retry.holding(held);
    if (!held) return;
    retryTimer = window.setTimeout(() => {
      if (isRunning(session)) retry.act();
    }, RETRY_HOLD_MS);
  }

  const stopListening = devices.listen((change) => {
    const { device, pressed, time, plug } = change;
    const wasRunning = isRunning(session);
    drivers.forEach((driver, seat) => {
      if (!driver(device)) return;
      if (plug === 'out' && (inHand[seat] === device || !driver(KEYBOARD))) stop(lost(seat), time);
      if (pressed.length > 0) inHand[seat] = device;
      const everyDevice = [KEYBOARD, ...devices.pads()];
      const held = everyDevice.reduce((all, each) => all | buttonsOf(driver, each, devices.held(each)), 0);
      if (held !== session.holding[seat]) holdButtons(session, seat, held, time);
    });
    watchRetry(change);
    if (anySeat(device, 'pause', pressed) || pressed.some((control) => ALWAYS_PAUSE.includes(control)))
      stop(null, time);
    return wasRunning;
  });

  const onBlur = ({ timeStamp }: Event): void => stop(UNFOCUSED, timeStamp);
  addEventListener('blur', onBlur);
  return () => {
    stopListening();
    clearTimeout(retryTimer);
    removeEventListener('blur', onBlur);
  };
}
