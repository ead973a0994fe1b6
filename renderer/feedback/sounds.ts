// The sound of each action. All are tuned to one pentatonic scale, so that no mix of them clashes.
import type { EventBody } from '../../shared/engine/events';
import { QUAD } from '../../shared/rules/streak';
import type { Voice } from './synth';

const SCALE = [0, 2, 4, 7, 9];
const MAX_PITCH_STEP = 12;

/** The note that many steps up the scale from the C above middle C. */
const degree = (steps: number): number => 72 + 12 * Math.floor(steps / 5) + (SCALE.at(steps % 5) ?? 0);

const blip = (note: number, gain: number, length: number, more: Partial<Voice> = {}): Voice => ({
  wave: 'triangle',
  note,
  gain,
  length,
  ...more,
});
const thud = (note: number, gain: number, length: number, delay = 0): Voice => ({
  wave: 'sine',
  note,
  bend: -14,
  gain,
  length,
  delay,
});
const hiss = (note: number, gain: number, length: number, bend = 0): Voice => ({
  wave: 'noise',
  note,
  gain,
  length,
  bend,
});

const bell = (note: number, gain: number, length: number, delay = 0): Voice[] => [
  { wave: 'sine', note, gain, length, delay },
  { wave: 'sine', note: note + 19, gain: gain / 5, length: length / 3, delay },
];

/** Bells on these degrees, one after another. */
const arpeggio = (degrees: readonly number[], gap: number, length: number, gain = 0.16): Voice[] =>
  degrees.flatMap((steps, index) => bell(degree(steps), gain, length, index * gap));

/** Each takes `pitchStep`, a number of scale steps from 0, by which some of the sounds raise their pitch. */
export const SOUNDS = {
  focus: () => [blip(degree(3), 0.09, 0.05)],
  adjust: () => [blip(degree(6), 0.09, 0.04, { bend: 1 })],
  confirm: () => arpeggio([2, 5], 0.055, 0.2, 0.13),
  back: () => arpeggio([2, -1], 0.055, 0.16, 0.11),
  count: () => bell(degree(-2), 0.2, 0.25),
  go: () => [...bell(degree(3), 0.18, 0.5), ...bell(degree(5), 0.1, 0.5)],
  pause: () => arpeggio([3, 0, -2], 0.05, 0.15, 0.1),

  shift: () => [blip(degree(-1), 0.08, 0.03), hiss(108, 0.05, 0.015)],
  turn: () => [blip(degree(2), 0.1, 0.06, { bend: 3 })],
  spinTurn: () => [blip(degree(5), 0.13, 0.12, { bend: 5 }), hiss(104, 0.15, 0.08, 10)],
  softDrop: () => [blip(degree(-5), 0.07, 0.03)],
  hardDrop: () => [thud(50, 0.42, 0.16), hiss(92, 0.22, 0.07, -18)],
  lock: () => [thud(62, 0.18, 0.07), hiss(84, 0.1, 0.03)],
  hold: () => [hiss(88, 0.2, 0.12, 14), blip(degree(0), 0.08, 0.1, { bend: 7 })],
  settle: () => [thud(43, 0.4, 0.2), thud(48, 0.15, 0.09, 0.05), hiss(70, 0.25, 0.1)],
  garbage: () => [blip(38, 0.2, 0.28, { wave: 'sawtooth', bend: 5, brightness: 5 }), hiss(62, 0.3, 0.2, 8)],

  clear: (pitchStep) => [...arpeggio([pitchStep, pitchStep + 2], 0.05, 0.35), hiss(100, 0.1, 0.18, 12)],
  quad: (pitchStep) => [
    ...arpeggio(
      [0, 2, 3, 5, 7].map((steps) => steps + pitchStep),
      0.045,
      0.6,
    ),
    thud(48, 0.3, 0.35),
  ],
  spin: (pitchStep) => [
    ...arpeggio([pitchStep + 4, pitchStep + 1, pitchStep + 6], 0.06, 0.5),
    hiss(90, 0.16, 0.25, 24),
  ],
  chain: (pitchStep) => [
    ...arpeggio([pitchStep, pitchStep + 3], 0.03, 0.55, 0.19),
    blip(degree(pitchStep) - 12, 0.14, 0.3),
  ],
  backToBack: () => [
    blip(degree(10), 0.07, 0.4, { delay: 0.2 }),
    blip(degree(13), 0.05, 0.4, { delay: 0.26 }),
  ],
  allClear: () => arpeggio([0, 3, 5, 7, 8, 10, 12], 0.07, 0.9, 0.14),
  level: () =>
    [0, 3, 5, 8].map((steps, index) =>
      blip(degree(steps), 0.08, 0.25, { wave: 'square', brightness: 3, delay: 0.08 * index }),
    ),
  danger: () =>
    [0, 0.18].map((delay) => blip(63, 0.12, 0.16, { wave: 'square', brightness: 3, bend: -1, delay })),
  topOut: () => [
    ...[2, 0, -2, -6].map((steps, index) => blip(degree(steps) - 12, 0.2, 0.5, { delay: 0.13 * index })),
    thud(40, 0.4, 0.7),
  ],
  finish: () => [
    ...arpeggio([0, 2, 3], 0.09, 0.3),
    ...[0, 3, 5, 7].flatMap((steps) => bell(degree(steps), 0.1, 1.2, 0.3)),
  ],
  best: () => [
    ...arpeggio([3, 3, 3, 5, 4, 5, 7], 0.11, 0.35),
    ...[0, 5, 8, 10].flatMap((steps) => bell(degree(steps), 0.09, 1.5, 0.8)),
  ],
} satisfies Record<string, (pitchStep: number) => Voice[]>;

export type Sound = keyof typeof SOUNDS;
export type Cue = readonly [sound: Sound, pitchStep?: number];

export const voicesOf = ([sound, pitchStep = 0]: Cue): Voice[] =>
  SOUNDS[sound](Math.min(MAX_PITCH_STEP, pitchStep));

export function cuesFor(event: EventBody): Cue[] {
  switch (event.kind) {
    case 'spawn':
    case 'press':
    case 'send':
    case 'fuse':
      return [];
    case 'grade':
      return [['level']];
    case 'stageClear':
      return [['finish']];
    case 'round':
      return [['go']];
    case 'rotate':
      return [[event.spin === 'none' ? 'turn' : 'spinTurn']];
    case 'award': {
      const { step, rows, spin, combo, backToBack, allClear } = event.award;
      const kind = spin !== 'none' ? 'spin' : rows >= QUAD ? 'quad' : 'clear';
      const first: Cue = step > 1 ? ['chain', step] : [kind, Math.max(0, combo - 1)];
      return [first, ...(allClear ? [['allClear'] as const] : backToBack ? [['backToBack'] as const] : [])];
    }
    default:
      return [[event.kind]];
  }
}
