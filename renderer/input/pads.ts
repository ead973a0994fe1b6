// The one adapter over gamepad.js, which is used for discovery and change events, with raw values.
import { GamepadListener } from 'gamepad.js';
import { firstFrame } from '../first-frame';

/** Chromium reads pads at this rate. The library's own loop runs once a frame, and stops on any page error. */
const POLL_MS = 4;
/** Filters that wait on time are consulted for this long after a pad last changed. */
const SETTLE_MS = 200;

export interface PadWatcher {
  /** A pad has appeared, has changed, or changed a moment ago. */
  readonly read: (slot: number, pad: Gamepad, time: number) => void;
  readonly gone: (slot: number, time: number) => void;
}

const sameModel = (a: Gamepad, b: Gamepad): boolean =>
  a.id === b.id && a.buttons.length === b.buttons.length && a.axes.length === b.axes.length;

export function watchPads(watcher: PadWatcher): void {
  const listener = new GamepadListener();
  const changedAt: number[] = [];
  let now = 0;
  for (const name of ['gamepad:connected', 'gamepad:axis', 'gamepad:button'] as const)
    listener.on(name, ({ detail }) => (changedAt[detail.index] = now));
  listener.on('gamepad:disconnected', ({ detail }) => watcher.gone(detail.index, now));

  function poll(): void {
    const pads = navigator.getGamepads();
    if (!pads.some(Boolean) && !listener.handlers.some(Boolean)) return;
    now = performance.now();
    for (let slot = 0; slot < Math.max(pads.length, listener.handlers.length); slot++) {
      const pad = pads[slot]?.connected === false ? null : (pads[slot] ?? null);
      const known = (listener.handlers[slot] ??= null);
      // The library does not notice another pad taking over a slot, and throws if it has fewer buttons.
      if (pad && known && !sameModel(pad, known.gamepad)) listener.discover(null, slot);
      listener.discover(pad, slot);
      if (pad && now - (changedAt[slot] ?? 0) <= SETTLE_MS) watcher.read(slot, pad, now);
    }
  }
  // The first poll makes Chromium search the system for devices, which takes some 50 ms of a processor.
  void firstFrame.then(() => setInterval(poll, POLL_MS));
}
