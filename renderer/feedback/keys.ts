// Note names, keys and their scales. A pitch is in semitones above any C, and a note is a MIDI note.
import { at } from '../../shared/util';

const MODES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
};

export type Key = readonly [tonic: string, mode: keyof typeof MODES];

/** Splits `F#m7` or `Bb4` into a pitch, and the rest. */
export function pitchOf(name: string): readonly [number, string] {
  const [, letter = '', accidental, rest = ''] = /^([A-G])([#b]?)(.*)$/.exec(name) ?? [];
  return ['C D EF G A B'.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0), rest];
}

export function noteOf(name: string): number {
  const [pitch, octave] = pitchOf(name);
  return pitch + 12 * (Number(octave) + 1);
}

/** The same pitch in the octave that starts at `lowest`. */
export const inOctave = (pitch: number, lowest: number): number =>
  lowest + ((((pitch - lowest) % 12) + 12) % 12);

export const isInKey = ([tonic, mode]: Key, note: number): boolean =>
  MODES[mode].includes(inOctave(note - pitchOf(tonic)[0], 0));

/** The next note of the scale, above or below. */
export const neighbourOf = (key: Key, note: number, direction: 1 | -1): number =>
  note + (isInKey(key, note + direction) ? direction : 2 * direction);

/**
 * The semitones, from -6 to 5, that move C's pentatonic scale onto the key's own. Every mode holds the major or the minor
 * pentatonic scale of its tonic, and the minor one has the notes of the major one three semitones up.
 */
export const transpositionTo = ([tonic, mode]: Key): number =>
  inOctave(pitchOf(tonic)[0] + (at(MODES[mode], 2) === 3 ? 3 : 0), -6);
