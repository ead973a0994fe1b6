// gamepad.js ships no types. These cover what `pad-polling.ts` uses.
declare module 'gamepad.js' {
  export class GamepadListener {
    /** Reads every slot once, and emits an event for each change. `start()` calls this once a frame. */
    update(): void;
    on(
      name: 'gamepad:connected' | 'gamepad:axis' | 'gamepad:button',
      listener: (event: { readonly detail: { readonly index: number; readonly gamepad: Gamepad } }) => void,
    ): void;
    on(
      name: 'gamepad:disconnected',
      listener: (event: { readonly detail: { readonly index: number } }) => void,
    ): void;
  }
}
