import type { Handling, Rotation } from '../rules/ruleset';

/** Each button's bit in a mask of held buttons. Replays store these. */
export const BUTTON = { left: 1, right: 2, soft: 4, hard: 8, cw: 16, ccw: 32, half: 64, hold: 128 } as const;
export type Button = keyof typeof BUTTON;
export const BUTTONS = Object.keys(BUTTON) as readonly Button[];
export const SIDEWAYS = BUTTON.left | BUTTON.right;

/** In the order they apply within one instant. */
export const ROTATIONS: readonly Rotation[] = ['cw', 'ccw', 'half'];

export interface ButtonInput {
  readonly time: number;
  readonly seat: number;
  /** Every button that is down from this moment on, before autorepeat. */
  readonly held: number;
}

export interface HandlingInput {
  readonly time: number;
  readonly seat: number;
  readonly handling: Handling;
}

export type Input = ButtonInput | HandlingInput;
