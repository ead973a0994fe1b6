import { describe, expect, test } from 'vitest';
import { identifyPad } from '../../renderer/input/pad-layouts';
import { createPadReader, type PadTuning } from '../../renderer/input/pad-reader';
import type { PadChange } from '../support/electron/pad';
import { hatAt, KNOWN_PADS, type KnownPad, releaseOf, STRANGE_PAD } from '../support/pads';

const [XBOX, , , LITE] = KNOWN_PADS;
const [UP, LEFT, RIGHT, R2] = [12, 14, 15, 7];

/** Polls every 4 ms while the changes are made, and lists each press as `control@ms`. */
function presses(model: KnownPad, steps: [number, PadChange][], tuning: Partial<PadTuning> = {}) {
  const read = createPadReader();
  const { layout } = identifyPad(model);
  const [buttons, axes] = [Array<number>(model.buttons).fill(0), [...model.axes]];
  const seen: string[] = [];
  let held = new Set<string>();
  for (let time = -4; time < 1000; time += 4) {
    for (const [, change] of steps.filter(([at]) => at > time - 4 && at <= time)) {
      Object.assign(buttons, change.buttons);
      Object.assign(axes, change.axes);
    }
    const raw = { axes, buttons: buttons.map((value) => ({ value, pressed: value > 0.1 })) };
    const now = read(raw, { layout, threshold: 0.5, diagonalFilter: true, ...tuning }, time);
    seen.push(...[...now].filter((control) => !held.has(control)).map((control) => `${control}@${time}`));
    held = now;
  }
  return seen;
}

const buttonsAt = (time: number, buttons: Record<number, number>): [number, PadChange] => [time, { buttons }];
const travel = (axis: number, values: number[], gap = 8) =>
  values.map((value, step): [number, PadChange] => [step * gap, { axes: { [axis]: value } }]);

test.each(KNOWN_PADS)('$id is silent at rest, and names each control', (model) => {
  const steps = Object.values(model.press).flatMap((change, index): [number, PadChange][] => [
    [index * 100, change],
    [index * 100 + 40, releaseOf(model, change)],
  ]);
  expect(presses(model, steps)).toEqual(
    Object.keys(model.press).map((name, index) => `${name}@${index * 100}`),
  );
});

test('a pad is known by vendor and product, whatever a system calls it', () => {
  const renamed = identifyPad({
    id: 'Bluetooth Wireless Controller (Vendor: 2DC8 Product: 5112)',
    mapping: '',
    axes: LITE.axes,
  });
  expect(renamed).toEqual({ ...identifyPad(LITE), name: 'Bluetooth Wireless Controller' });
});

test.each([
  ['DualSense Wireless Controller', 'playstation'],
  ['DUALSHOCK 4 Wireless Controller', 'playstation'],
  ['Wireless Controller', 'playstation'],
  ['Pro Controller', 'nintendo'],
  ['Joy-Con (L/R)', 'nintendo'],
  ['Xbox Wireless Controller', 'xbox'],
])('with no vendor in its id, as on macOS, a %s has %s labels', (name, family) => {
  expect(identifyPad({ ...XBOX, id: `${name} (STANDARD GAMEPAD)` })).toMatchObject({ name, family });
});

test('on Linux a Lite 2 has its triggers on axes 5 and 4, and its right stick is no trigger', () => {
  const onLinux = { ...LITE, axes: [0, 0, 0, 0, -1, -1, 0, 0] };
  const moves = [{ 3: 0.01 }, { 3: 1 }, { 5: 1 }, { 4: 1 }, { 7: -1 }];
  const steps = moves.map((axes, step): [number, PadChange] => [step * 100, { axes: axes as never }]);
  expect(presses(onLinux, steps)).toEqual(['l2@200', 'r2@300', 'up@400']);
});

test.each([
  ['a wired SN30 Pro', '6001', 'stick-up@0'],
  ['a Zero 2, which has no stick,', '9018', 'up@0'],
])('%s is known', (_, product, onAxis) => {
  const model = { ...KNOWN_PADS[4], id: `8BitDo (Vendor: 2dc8 Product: ${product})` };
  expect(presses(model, [...travel(1, [-1]), buttonsAt(100, { 0: 1 })])).toEqual([onAxis, 'east@100']);
});

describe('the d-pad', () => {
  const rolled = [
    buttonsAt(0, { [LEFT]: 1 }),
    buttonsAt(100, { [UP]: 1 }),
    buttonsAt(132, { [UP]: 0 }),
    buttonsAt(200, { [UP]: 1 }),
    buttonsAt(216, { [LEFT]: 0 }),
    buttonsAt(240, { [RIGHT]: 1 }),
    buttonsAt(272, { [UP]: 0 }),
  ];

  test('left, a brush of up, and a roll through up-right to right press no up', () => {
    expect(presses(XBOX, rolled)).toEqual(['left@0', 'right@240']);
  });

  test('likewise on a hat', () => {
    const roll = travel(9, [6, 7, 6, 7, 0, 1, 2].map(hatAt), 32);
    expect(presses(LITE, roll)).toEqual(['left@0', 'right@160']);
  });

  test('without the filter, they do', () => {
    expect(presses(XBOX, rolled, { diagonalFilter: false })).toContain('up@100');
  });

  test('a clean up from neutral counts at once, and a wobble while it is down moves nothing', () => {
    const wobble = [buttonsAt(0, { [UP]: 1 }), buttonsAt(20, { [LEFT]: 1 }), buttonsAt(40, { [LEFT]: 0 })];
    expect(presses(XBOX, wobble)).toEqual(['up@0']);
  });

  test('a roll that stays on up counts after a moment', () => {
    expect(presses(XBOX, [rolled[0], rolled[1], buttonsAt(120, { [LEFT]: 0 })])).toEqual([
      'left@0',
      'up@240',
    ]);
  });
});

describe('triggers', () => {
  const twoPulls = [0.3, 0.52, 0.47, 0.55, 0.4, 0.6, 0.1, 0, 0.49, 0.51, 0.45, 0.53, 0];

  test('one that wavers around half travel presses once a pull', () => {
    const steps = twoPulls.map((value, step) => buttonsAt(step * 8, { [R2]: value }));
    expect(presses(XBOX, steps)).toEqual(['r2@8', 'r2@72']);
  });

  test('likewise on an axis that rests at −1', () => {
    const values = twoPulls.map((value) => 2 * value - 1);
    expect(presses(LITE, travel(3, values))).toEqual(['r2@8', 'r2@72']);
  });

  test('one that reads 0 until it is touched is not half pulled, nor is a hat with no data pointing', () => {
    expect(presses({ ...LITE, axes: Array(10).fill(0) }, travel(3, [0, -1, 1], 100))).toEqual(['r2@200']);
  });
});

describe('sticks', () => {
  test.each<[string, number[], string[]]>([
    ['drift presses nothing', [0.1, 0.3, 0.45, 0.2, -0.4], []],
    ['a waver presses once', [0.5, 0.4, 0.6, 0.36, 0.7], ['stick-right@0']],
    ['spring-back is no press', [1, 0.2, -0.6, -0.55, 0.1, 0], ['stick-right@0']],
    ['a flick right across is one', [1, 0, -1], ['stick-right@0', 'stick-left@16']],
    ['and so is a gentle push that stays', [1, 0, -0.6], ['stick-right@0', 'stick-left@60']],
  ])('%s', (_, values, expected) => {
    expect(presses(XBOX, travel(0, values))).toEqual(expected);
  });

  test('the dead zone can be widened', () => {
    expect(presses(XBOX, travel(0, [0.7, 0.85]), { threshold: 0.8 })).toEqual(['stick-right@8']);
  });

  test('an axis that is stuck at one end, as on a device that poses as a pad, presses nothing', () => {
    expect(presses({ ...XBOX, axes: [-1, -1, 1, 1] }, [])).toEqual([]);
  });
});

test('an unknown pad with a hat and triggers at −1 is silent at rest', () => {
  expect(presses(STRANGE_PAD, [])).toEqual([]);
});
