// What the music is played on.
import type { Voice } from './synth';

/** Makes the voices of one note, which is held for `seconds`. */
type Play = (note: number, seconds: number) => Voice[];

/** Two voices this far out of tune with each other sound like several players. */
const CHORUS = 0.06;

export const INSTRUMENTS = {
  bell: (note, seconds) => [
    { wave: 'sine', note, gain: 0.17, length: 1.2 + 1.5 * seconds },
    { wave: 'sine', note: note + 24, gain: 0.02, length: 0.4 },
  ],
  reed: (note, seconds) => [
    { wave: 'square', note, gain: 0.075, attack: 0.015, length: 0.3 + 2.2 * seconds, brightness: 2.2 },
  ],
  pluck: (note, seconds) => [
    { wave: 'triangle', note, gain: 0.17, length: 0.3 + 1.8 * seconds },
    { wave: 'sawtooth', note: note - 12, gain: 0.04, length: 0.25, brightness: 5 },
  ],
  electricPiano: (note, seconds) => [
    { wave: 'sine', note, gain: 0.16, length: 0.5 + 2 * seconds },
    { wave: 'sine', note: note + 12, gain: 0.05, length: 0.3 + seconds },
  ],
  flute: (note, seconds) => [
    { wave: 'triangle', note, gain: 0.09, attack: 0.035, hold: 0.7 * seconds, length: 0.25, vibrato: 14 },
    { wave: 'noise', note: note + 24, gain: 0.025, attack: 0.015, length: 0.08 },
  ],
  marimba: (note) => [
    { wave: 'sine', note, gain: 0.22, length: 0.55 },
    { wave: 'sine', note: note + 24, gain: 0.05, length: 0.08 },
  ],
  harp: (note, seconds) => [{ wave: 'triangle', note, gain: 0.17, length: 1 + seconds }],
  whistle: (note, seconds) => [
    { wave: 'sine', note, gain: 0.075, attack: 0.06, hold: 0.7 * seconds, length: 0.45, vibrato: 18 },
  ],
  lute: (note, seconds) => [
    { wave: 'sawtooth', note, gain: 0.12, length: 0.25 + seconds, brightness: 5 },
    { wave: 'triangle', note: note + CHORUS, gain: 0.1, length: 0.5 + 1.5 * seconds },
  ],
  horn: (note, seconds) => [
    {
      wave: 'sawtooth',
      note,
      gain: 0.075,
      attack: 0.05,
      hold: 0.75 * seconds,
      length: 0.35,
      brightness: 2.2,
    },
  ],
  synth: (note, seconds) => [
    { wave: 'square', note, gain: 0.05, hold: 0.6 * seconds, length: 0.18, brightness: 4, vibrato: 10 },
  ],
  guitar: (note, seconds) => [
    { wave: 'sawtooth', note, gain: 0.07, hold: 0.7 * seconds, length: 0.2, brightness: 5, vibrato: 22 },
    { wave: 'square', note: note - 12, gain: 0.025, hold: 0.7 * seconds, length: 0.15, brightness: 4 },
  ],
  chime: (note, seconds) => [{ wave: 'sine', note, gain: 0.17, length: 3 * seconds }],
  stab: (note, seconds) => [
    { wave: 'sawtooth', note, gain: 0.13, length: 0.1 + 1.5 * seconds, brightness: 6 },
  ],
  pad: (note, seconds) => [
    { wave: 'triangle', note, gain: 0.11, attack: seconds / 4, length: 1.75 * seconds },
  ],
  strings: (note, seconds) =>
    [-CHORUS, CHORUS].map((offset) => ({
      wave: 'sawtooth',
      note: note + offset,
      gain: 0.035,
      attack: 0.3 * seconds,
      hold: 0.6 * seconds,
      length: 0.5 * seconds,
      brightness: 3,
    })),
  synthBass: (note, seconds) => [
    { wave: 'sawtooth', note, gain: 0.17, length: 2.6 * seconds, brightness: 3.5 },
  ],
  uprightBass: (note, seconds) => [
    { wave: 'triangle', note, gain: 0.22, attack: 0.008, length: 0.2 + 2.2 * seconds },
  ],
  softBass: (note, seconds) => [
    { wave: 'triangle', note, gain: 0.075, attack: 0.04, hold: 0.6 * seconds, length: 0.9 * seconds },
  ],
  pickedBass: (note, seconds) => [
    { wave: 'sawtooth', note, gain: 0.11, hold: 0.5 * seconds, length: 0.14, brightness: 8 },
  ],
} satisfies Record<string, Play>;

export type Instrument = keyof typeof INSTRUMENTS;

export const HAT: Voice = { wave: 'noise', note: 118, gain: 0.07, length: 0.04 };

/** By the letter that stands for each in a song. */
export const DRUMS: Readonly<Record<string, Voice>> = {
  // Kick, snare and tom.
  k: { wave: 'sine', note: 46, bend: -18, gain: 0.34, length: 0.2 },
  s: { wave: 'noise', note: 94, gain: 0.2, length: 0.14 },
  t: { wave: 'sine', note: 52, bend: -9, gain: 0.24, length: 0.35 },
  // Closed and open hats.
  h: HAT,
  o: { wave: 'noise', note: 116, gain: 0.06, length: 0.22 },
  // Brush, rim and hand drum.
  b: { wave: 'noise', note: 110, gain: 0.05, attack: 0.025, length: 0.08 },
  r: { wave: 'noise', note: 90, gain: 0.22, length: 0.03 },
  d: { wave: 'sine', note: 62, bend: -5, gain: 0.12, length: 0.12 },
  // A wave on a beach, or wind.
  w: { wave: 'noise', note: 84, bend: 10, gain: 0.045, attack: 0.8, length: 2 },
};
