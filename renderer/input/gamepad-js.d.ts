// gamepad.js ships no types. These cover what `pads.ts` uses.
declare module 'gamepad.js' {
  export class GamepadListener {
    /** Null where a slot is empty. */
    handlers: ({ readonly gamepad: Gamepad } | null)[];
    /** Compares one slot with what it last held, and emits an event for each difference. */
    discover(gamepad: Gamepad | null, index: number): void;
    on(
      name: 'gamepad:connected' | 'gamepad:disconnected' | 'gamepad:axis' | 'gamepad:button',
      listener: (event: { readonly detail: { readonly index: number } }) => void,
    ): void;
  }
}
