// The sound of each action. All are written in C's pentatonic scale, so that no mix of them clashes, and are played
// transposed into the music's key.
import { range } from '../../shared/util';
import { type Key, transpositionTo } from './keys';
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

/** A crack, a falling boom and a roar. All are deeper, louder and longer with `strength`, from 0 to 12. */
const explosion = (strength: number): Voice[] => [
  hiss(102, 0.35, 0.06, -20),
  { ...thud(52 - strength, 0.45 + 0.02 * strength, 0.3 + 0.05 * strength), bend: -22 },
  hiss(78 - strength, 0.6 + 0.07 * strength, 0.35 + 0.07 * strength, -30),
  blip(45 - strength, 0.1 + 0.01 * strength, 0.25 + 0.04 * strength, {
    wave: 'sawtooth',
    bend: -12,
    brightness: 6,
  }),
  // Debris.
  ...range(0, strength >> 1).map((n) => ({
    ...hiss(96 + ((5 * n) % 12), 0.12, 0.04),
    delay: 0.2 + 0.07 * n,
  })),
];

/** Each takes `pitchStep`, a number of scale steps from 0, by which some of the sounds raise their pitch or grow. */
export const SOUNDS = {
  focus: () => [blip(degree(3), 0.09, 0.05)],
  adjust: () => [blip(degree(6), 0.09, 0.04, { bend: 2 })],
  confirm: () => arpeggio([2, 5], 0.055, 0.2, 0.13),
  back: () => arpeggio([2, -1], 0.055, 0.16, 0.11),
  count: () => bell(degree(-2), 0.2, 0.25),
  go: () => [...bell(degree(3), 0.18, 0.5), ...bell(degree(5), 0.1, 0.5)],
  pause: () => arpeggio([3, 0, -2], 0.05, 0.15, 0.1),

  shift: () => [blip(degree(-1), 0.08, 0.03), hiss(108, 0.05, 0.015)],
  turn: () => [blip(degree(2), 0.1, 0.06, { bend: 3 })],
  spinTurn: () => [blip(degree(5), 0.13, 0.12, { bend: 4 }), hiss(104, 0.15, 0.08, 10)],
  softDrop: () => [blip(degree(-5), 0.07, 0.03)],
  hardDrop: () => [thud(50, 0.42, 0.16), hiss(92, 0.22, 0.07, -18), blip(degree(-5), 0.09, 0.16)],
  lock: () => [thud(62, 0.18, 0.07), hiss(84, 0.1, 0.03), blip(degree(-2), 0.06, 0.1)],
  hold: () => [hiss(88, 0.2, 0.12, 14), blip(degree(0), 0.08, 0.1, { bend: 7 })],
  settle: () => [thud(43, 0.4, 0.2), thud(48, 0.15, 0.09, 0.05), hiss(70, 0.25, 0.1)],
  /** An attack is on its way. */
  attacked: () => [hiss(98, 0.16, 0.3, -22), blip(degree(-3), 0.08, 0.2, { bend: -5, delay: 0.08 })],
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
  blast: explosion,
  /** A later wave of bombs. */
  blastWave: (pitchStep) => [hiss(90 + 3 * pitchStep, 0.45, 0.16, -24), thud(55 + 2 * pitchStep, 0.3, 0.16)],
  bigBomb: () => [thud(36, 0.5, 1.1), hiss(52, 1, 1.2, -14)],
  fuse: () => [
    blip(degree(-7), 0.14, 0.22, { wave: 'sawtooth', bend: 12, brightness: 4, attack: 0.12 }),
    thud(52, 0.25, 0.15, 0.24),
    ...bell(degree(3), 0.14, 0.5, 0.24),
  ],
  /** A streak has grown, and holds a surge. */
  charge: (pitchStep) => [
    blip(degree(pitchStep - 3), 0.09, 0.3, { wave: 'sawtooth', bend: 12, brightness: 4, attack: 0.1 }),
  ],
  surge: (pitchStep) => [
    hiss(76, 0.4, 0.6, 36),
    ...[0, 1, 2].flatMap((n) => [
      blip(degree(pitchStep + 2 * n - 5), 0.15, 0.3, {
        wave: 'sawtooth',
        bend: 12,
        brightness: 5,
        delay: 0.1 * n,
      }),
      thud(50, 0.3, 0.16, 0.1 * n),
    ]),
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
  grade: () => [
    ...[0, 3].map((steps, index) =>
      blip(degree(steps), 0.1, 0.14, { wave: 'sawtooth', brightness: 4, delay: 0.15 + 0.1 * index }),
    ),
    ...[5, 7, 10].flatMap((steps) => bell(degree(steps), 0.1, 0.9, 0.35)),
  ],
  stageClear: () => [
    ...[0, 2, 3, 5, 3, 5].map((steps, index) =>
      blip(degree(steps), 0.1, 0.2, { wave: 'square', brightness: 4, delay: 0.25 + 0.1 * index }),
    ),
    ...[-5, 0, 3, 7, 10].flatMap((steps) => bell(degree(steps), 0.09, 1.1, 0.85)),
  ],
  danger: () =>
    [0, 0.18].map((delay) => blip(63, 0.12, 0.16, { wave: 'square', brightness: 3, bend: -1, delay })),
  topOut: () => [
    ...[2, 0, -2, -6].map((steps, index) => blip(degree(steps) - 12, 0.2, 0.5, { delay: 0.13 * index })),
    thud(40, 0.4, 0.7),
  ],
  /** Someone else is out. */
  knockOut: () => [thud(55, 0.25, 0.18), ...arpeggio([5, 0], 0.09, 0.3, 0.12)],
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
/** `delay` is in seconds. */
export type Cue = readonly [sound: Sound, pitchStep?: number, delay?: number];

/** Noises and warnings, which are the same in every key. */
const UNTUNED: ReadonlySet<Sound> = new Set(['settle', 'garbage', 'blast', 'blastWave', 'bigBomb', 'danger']);

export const semitonesFor = (sound: Sound, key: Key): number =>
  UNTUNED.has(sound) ? 0 : transpositionTo(key);

export function voicesOf([sound, pitchStep = 0]: Cue, key: Key = ['C', 'major']): Voice[] {
  const semitones = semitonesFor(sound, key);
  return SOUNDS[sound](Math.min(MAX_PITCH_STEP, pitchStep)).map((voice) => ({
    ...voice,
    note: voice.note + semitones,
  }));
}
