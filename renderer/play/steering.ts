// Connects the devices to a session: buttons, pause, retry, and what else must stop the game.
import { KEYBOARD, type Change, type Device, type Devices } from '../input/devices';
import { commandOf } from '../input/commands';
import { buttonsOf, does, type Driver } from '../input/driver';
import { catchUp, holdButtons, pause, type Session } from './session';

export const RETRY_HOLD_MS = 600;
export const UNFOCUSED = 'The window lost focus.';

export interface Steering {
  readonly drivers: readonly Driver[];
  /** Retry has been pressed, or let go too soon. */
  readonly retrying: (held: boolean) => void;
  readonly retry: () => void;
  /** Says why the game paused when a seat's pad has gone. */
  readonly lost: (seat: number) => string;
}

/** Returns how to disconnect. */
export function steer(session: Session, devices: Devices, steering: Steering, startedBy: Device): () => void {
  const { drivers } = steering;
  /** The device that each seat last used. Another pad leaving does not pause. */
  const inHand = drivers.map((driver) => (driver(startedBy) ? startedBy : null));
  let retryTimer: number | undefined;
  const running = (): boolean => session.stage === 'play' || session.stage === 'countdown';
  const everyDevice = (): Device[] => [KEYBOARD, ...devices.pads()];

  function stop(reason: string | null, time: number): void {
    catchUp(session, time);
    pause(session, reason);
  }

  function watchRetry({ device, pressed, released }: Change): void {
    const any = (controls: readonly string[]): boolean =>
      drivers.some((driver) => does(driver, device, 'retry', controls));
    if (!any(pressed) && !any(released)) return;
    const held = any(pressed) && running();
    clearTimeout(retryTimer);
    steering.retrying(held);
    if (!held) return;
    retryTimer = window.setTimeout(() => {
      if (running()) steering.retry();
    }, RETRY_HOLD_MS);
  }

  /** Escape and Start pause too, unless they are bound to something else. */
  function pauses({ device, pressed }: Change): boolean {
    if (drivers.some((driver) => does(driver, device, 'pause', pressed))) return true;
    const fixed = pressed.filter(
      (control) => commandOf(device, control) === (device.kind === 'pad' ? 'start' : 'back'),
    );
    return (
      fixed.length > 0 &&
      drivers.every(
        (driver) =>
          !Object.values(driver(device) ?? {})
            .flat()
            .some((bound) => fixed.includes(bound)),
      )
    );
  }

  const stopListening = devices.listen((change) => {
    const { device, time, plug } = change;
    const wasRunning = running();
    drivers.forEach((driver, seat) => {
      if (!driver(device)) return;
      if (plug === 'out' && (inHand[seat] === device || !driver(KEYBOARD))) stop(steering.lost(seat), time);
      if (change.pressed.length > 0) inHand[seat] = device;
      const held = everyDevice().reduce((all, each) => all | buttonsOf(driver, each, devices.held(each)), 0);
      if (held !== session.holding[seat]) holdButtons(session, seat, held, time);
    });
    watchRetry(change);
    if (pauses(change)) stop(null, time);
    return wasRunning && !plug;
  });

  const onBlur = ({ timeStamp }: Event): void => stop(UNFOCUSED, timeStamp);
  addEventListener('blur', onBlur);
  return () => {
    stopListening();
    clearTimeout(retryTimer);
    removeEventListener('blur', onBlur);
  };
}
