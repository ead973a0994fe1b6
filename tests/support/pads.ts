// Pads as Chromium reports them, with the raw change that presses each of the controls that a game needs.
import type { PadChange, PadOptions } from './electron/pad';

export type Control = 'up' | 'down' | 'left' | 'right' | 'south' | 'east' | 'start';

export interface KnownPad extends Required<PadOptions> {
  /** What is printed on the buttons that confirm, go back and pause. */
  labels: [string, string, string];
  confirm: 'south' | 'east';
  press: Record<Control, PadChange>;
}

export const HAT_REST = 9 / 7;
export const hatAt = (eighths: number) => -1 + (2 * eighths) / 7;

const button = (index: number): PadChange => ({ buttons: { [index]: 1 } });
const axis = (index: number, value: number): PadChange => ({ axes: { [index]: value } });
const onAxes = (x: number) => ({
  left: axis(x, -1),
  right: axis(x, 1),
  up: axis(x + 1, -1),
  down: axis(x + 1, 1),
});
const ON_HAT = {
  up: axis(9, hatAt(0)),
  right: axis(9, hatAt(2)),
  down: axis(9, hatAt(4)),
  left: axis(9, hatAt(6)),
};

const standard = (
  id: string,
  labels: KnownPad['labels'],
  confirm: KnownPad['confirm'] = 'south',
): KnownPad => ({
  ...{ id, labels, confirm, mapping: 'standard', buttons: 17, axes: [0, 0, 0, 0] },
  press: {
    ...{ up: button(12), down: button(13), left: button(14), right: button(15) },
    ...{ south: button(0), east: button(1), start: button(9) },
  },
});

const unmapped = (id: string, buttons: number, axes: number[], press: KnownPad['press']): KnownPad => ({
  ...{ id, buttons, axes, press, mapping: '' },
  labels: ['A', 'B', '+'],
  confirm: 'east',
});

const HAT_AND_TRIGGERS = [0, 0, 0, -1, -1, 0, 0, 0, 0, HAT_REST];
const EIGHT_BIT_DO = { east: button(0), south: button(1), start: button(11) };

export const KNOWN_PADS: KnownPad[] = [
  standard('Xbox 360 Controller (XInput STANDARD GAMEPAD)', ['A', 'B', '≡']),
  standard('DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)', [
    '✕',
    '○',
    'Options',
  ]),
  standard('Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', ['A', 'B', '+'], 'east'),
  unmapped('8BitDo Lite 2 (Vendor: 2dc8 Product: 5112)', 16, HAT_AND_TRIGGERS, {
    ...EIGHT_BIT_DO,
    ...ON_HAT,
  }),
  unmapped('8Bitdo SN30 Pro (Vendor: 2dc8 Product: 6101)', 16, Array(8).fill(0), {
    ...EIGHT_BIT_DO,
    ...onAxes(6),
  }),
  unmapped('USB gamepad            (Vendor: 081f Product: e401)', 10, [0, 0], {
    ...{ east: button(1), south: button(2), start: button(9) },
    ...onAxes(0),
  }),
];

/** One that the game has never heard of, with a hat and with triggers that rest at −1. */
export const STRANGE_PAD: KnownPad = {
  ...unmapped('Arcade Thing (Vendor: 1234 Product: abcd)', 12, HAT_AND_TRIGGERS, {
    ...{ south: button(5), east: button(2), start: button(7) },
    ...ON_HAT,
  }),
  confirm: 'south',
};

/** The change that lets a control go again. */
export const releaseOf = (pad: KnownPad, { buttons = {}, axes = {} }: PadChange): PadChange => ({
  buttons: Object.fromEntries(Object.keys(buttons).map((index) => [index, 0])),
  axes: Object.fromEntries(Object.keys(axes).map((index) => [index, pad.axes[Number(index)]])),
});
