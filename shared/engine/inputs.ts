import * as v from 'valibot';
import { type Handling, handlingSchema, type Rotation } from '../rules/ruleset';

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

export interface GravityInput {
  readonly time: number;
  readonly seat: number;
  readonly gravity: boolean;
}

/** The direction that was just pressed has been held through a countdown, so its repeat delay is over. */
export interface ChargeInput {
  readonly time: number;
  readonly seat: number;
  readonly charged: true;
}

/** The seat gives up the round. */
export interface OutInput {
  readonly time: number;
  readonly seat: number;
  readonly out: true;
}

/** The most rows that one logged attack can hold. */
export const MAX_ATTACK_ROWS = 500;

/** An attack arrives from another seat. It counts only where delivery is logged. */
export interface AttackInput {
  readonly time: number;
  readonly seat: number;
  readonly from: number;
  readonly rows: number;
}

export type Input = ButtonInput | HandlingInput | GravityInput | ChargeInput | OutInput | AttackInput;

/** Leaves out the unknown fields that a settings file may carry, since a replay refuses them. */
export const exactHandling = (handling: Handling): Handling =>
  v.parse(v.object(handlingSchema.entries), handling);

export const sameHandling = (a: Handling, b: Handling): boolean =>
  JSON.stringify(exactHandling(a)) === JSON.stringify(exactHandling(b));
