// Connects the devices to a game: its buttons, pause, rumble, and the events that pause it automatically.
import { signal, type ReadonlySignal } from '@preact/signals';
import { ALWAYS_PAUSE } from '../../shared/stored/bindings';
import { rumbleFor } from '../feedback/rumble';
import { buttonsOf, isBound } from '../input/binding-lookup';
import { KEYBOARD, type Device, type Devices } from '../input/devices';
import type { InputStore } from '../state/input';
import { catchUp, holdButtons, isRunning, pause, profileAt, type GameController } from './game-controller';
import { subscribe } from './match-source';
import { seatBindings, seatOf } from './seating';

export const RETRY_HOLD_MS = 600;
const UNFOCUSED = 'The window lost focus.';

/** Returns how to disconnect, which closing the game also does. */
export function connectInput(game: GameController, { devices, device: lastUsed }: InputStore): () => void {
  const { seats, seating } = game.config;
  const lookups = seats.map((_, seat) => seatBindings(game, seat));
  /** By seat: the device last used. Only that device rumbles, or pauses the game when unplugged. */
  const inHand = lookups.map(
    (lookup, seat): Device | null => seating?.value[seat] ?? (lookup(lastUsed) && lastUsed),
  );

  function stop(reason: string | null, time: number): void {
    catchUp(game, time);
    pause(game, reason);
  }

  const stopListening = devices.listen(({ device, pressed, time, plug }) => {
    const wasRunning = isRunning(game);
    lookups.forEach((lookup, seat) => {
      if (!lookup(device)) return;
      if (plug === 'out' && (inHand[seat] === device || !lookup(KEYBOARD)))
        stop(`${profileAt(game, seat).name}’s controller was disconnected.`, time);
      if (pressed.length > 0) inHand[seat] = device;
      const held = [KEYBOARD, ...devices.pads()].reduce(
        (all, each) => all | buttonsOf(lookup, each, devices.held(each)),
        0,
      );
      if (held !== game.holding[seat]) holdButtons(game, seat, held, time);
    });
    const pauses = lookups.some((lookup) => isBound(lookup, device, 'pause', pressed));
    if (pauses || pressed.some((control) => ALWAYS_PAUSE.includes(control))) stop(null, time);
    return wasRunning;
  });

  const onBlur = ({ timeStamp }: Event): void => stop(UNFOCUSED, timeStamp);
  addEventListener('blur', onBlur);

  const unsubscribe = subscribe(game, {
    advanced(events) {
      inHand.forEach((device, seat) => {
        if (device?.kind !== 'pad' || !profileAt(game, seat).rumble) return;
        rumbleFor(
          device.slot,
          events.filter((event) => event.seat === seat),
        );
      });
    },
    stageChanged() {
      // A game launched behind another window gets no blur event. Pause after the other listeners have seen `play`.
      if (game.stage.value === 'play' && !devices.focused()) queueMicrotask(() => pause(game, UNFOCUSED));
    },
    closed: disconnect,
  });

  function disconnect(): void {
    unsubscribe();
    stopListening();
    removeEventListener('blur', onBlur);
  }
  return disconnect;
}

/** Calls `retry` once a retry button has been held long enough in play. The signal is true while it is held. */
export function watchRetry(
  game: GameController,
  devices: Devices,
  retry: () => void,
): ReadonlySignal<boolean> {
  const holding = signal(false);
  // One person must not restart another's match.
  if (game.config.seating) return holding;
  let timer: number | undefined;
  const stop = devices.observe(({ device, pressed, released }) => {
    const seat = seatOf(game, device);
    const isRetry = (controls: readonly string[]): boolean =>
      seat >= 0 && isBound(seatBindings(game, seat), device, 'retry', controls);
    if (!isRetry([...pressed, ...released])) return;
    clearTimeout(timer);
    holding.value = isRetry(pressed) && isRunning(game);
    if (holding.value) timer = window.setTimeout(() => isRunning(game) && retry(), RETRY_HOLD_MS);
  });
  subscribe(game, { closed: stop });
  return holding;
}
