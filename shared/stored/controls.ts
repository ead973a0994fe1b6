import { BUTTONS, type Button } from '../engine/inputs';

export type Action = Button | 'pause' | 'retry';
export const ACTIONS: readonly Action[] = [...BUTTONS, 'pause', 'retry'];

/**
 * The controls that do each action. A key is named by its `KeyboardEvent.code`, which is its place on the
 * keyboard; a pad's control by its place on a standard pad, such as `south`.
 */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

/** Which of a pad's raw signals is which standard control, such as `{ b1: 'south' }`. */
export type Layout = Readonly<Record<string, string>>;

export const KEYBOARD_BINDINGS: Bindings = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  soft: ['ArrowDown'],
  hard: ['Space'],
  cw: ['ArrowUp', 'KeyX'],
  ccw: ['KeyZ'],
  half: ['KeyA'],
  hold: ['KeyC', 'ShiftLeft'],
  pause: ['Escape'],
  retry: ['KeyR'],
};

export const PAD_BINDINGS: Bindings = {
  left: ['left', 'stick-left'],
  right: ['right', 'stick-right'],
  soft: ['down', 'stick-down'],
  hard: ['up'],
  cw: ['east', 'west'],
  ccw: ['south'],
  half: ['north'],
  hold: ['l1', 'r1'],
  pause: ['start'],
  retry: ['select'],
};
