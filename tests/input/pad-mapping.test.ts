import { expect, test } from 'vitest';
import { recordPress, EMPTY_MAPPING, MAPPING_STEPS, type PadMapping } from '../../renderer/input/pad-mapping';

/** Each word is pressed and released; signals joined by `&` go together. */
const taught = (words: string, from: PadMapping = EMPTY_MAPPING) =>
  words.split(' ').reduce((lesson, word) => {
    const signals = word.split('&');
    return recordPress(recordPress(lesson, { pressed: signals, released: [] }), {
      pressed: [],
      released: signals,
    });
  }, from);

const NEEDED = 'a1- a1+ a0- a0+ b2 b1';

test('a whole pad is learnt, with a stick’s other ends and a trigger on an axis', () => {
  const { layout, step } = taught(
    'h9-up h9-down h9-left h9-right b0 b1 b0 b9 b2 b3 b4 b5 b8 t3 a4- a4+ a0- a1-',
  );
  expect(step).toBe(MAPPING_STEPS.length);
  expect(layout).toMatchObject({
    'h9-left': 'left',
    t3: 'l2',
    t4: 'r2',
    'a0+': 'stick-right',
    'a1+': 'stick-down',
  });
});

test.each([
  ['b2', 'xbox'],
  ['b1', 'nintendo'],
])('confirming with %s gives %s labels, and the rest can be skipped', (confirm, family) => {
  const lesson = taught(`${NEEDED} ${confirm} b9${' b2'.repeat(9)}`);
  expect([lesson.step, lesson.family, Object.keys(lesson.layout).length]).toEqual([
    MAPPING_STEPS.length,
    family,
    7,
  ]);
});

test.each([
  ['a direction given twice', 'h9-up h9-up', 'That one is already taken.'],
  ['a diagonal', 'h9-up h9-down&h9-left', 'One at a time, please.'],
])('%s is refused with a reason', (_, words, complaint) => {
  expect(taught(words)).toMatchObject({ step: 1, complaint });
});

test('a signal that stays on is never learnt', () => {
  const stuck = recordPress(EMPTY_MAPPING, { pressed: ['a3-'], released: [] });
  expect(taught('b12', stuck).layout).toEqual({ b12: 'up' });
});
