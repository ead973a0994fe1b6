// How a song is written down. A pattern is one bar, with a word for each step: what starts there, `-` to hold the last
// note, or `.` for a rest.
import type { Instrument } from './instruments';
import { type Key, pitchOf } from './keys';

export type Part = readonly [instrument: Instrument, pattern: string];

interface Band {
  /** Plays the melody. */
  readonly lead: Instrument;
  /** Semitones above the chord's root, or `>` for the note of the scale that leads up to the next chord. */
  readonly bass: Part;
  /** `x` for the whole chord, or one of its notes, from 0 for the root to 4. */
  readonly backing: readonly Part[];
  /** More backing, for quiet sections and higher levels. */
  readonly arpeggio?: Part | undefined;
  /** Letters of `DRUMS`, one or more to a step. */
  readonly drums: string;
}

/** A section may replace any part of the band. */
export interface Section extends Partial<Band> {
  /** One chord per bar. */
  readonly chords: string;
  /** Bars are split by `|`. With no melody, the accompaniment plays alone. */
  readonly melody?: string;
  /** A quiet section: no kick, snare or tom. */
  readonly light?: boolean;
}

export interface Song extends Band {
  readonly key: Key;
  /** The notes from outside the key that it uses. */
  readonly accidentals?: readonly string[];
  /** Beats a minute, before level or danger speeds it up. */
  readonly tempo: number;
  readonly stepsPerBeat: number;
  readonly stepsPerBar: number;
  /** Every second step is late by this much of a step. */
  readonly swing?: number;
  /** Makes it as loud as the other songs. */
  readonly gain: number;
  readonly sections: Readonly<Record<string, Section>>;
  /** The order of sections, after which it starts again. */
  readonly form: string;
}

export interface Bar extends Band {
  readonly root: number;
  /** Semitones above the root, going on into the next octave. */
  readonly chord: readonly number[];
  readonly melody: string;
  readonly light: boolean;
}

const CHORDS: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7, 12, 16],
  m: [0, 3, 7, 12, 15],
  '7': [0, 4, 7, 10, 16],
  m7: [0, 3, 7, 10, 15],
  maj7: [0, 4, 7, 11, 16],
  sus: [0, 5, 7, 12, 17],
  '5': [0, 7, 12, 19, 24],
};

export const words = (text: string): string[] => text.match(/\S+/g) ?? [];

export function barsOf(song: Song): Bar[] {
  return words(song.form).flatMap((name) => {
    const section = { ...song, ...song.sections[name] };
    const { chords = '', melody = '', light = false, lead, bass, backing, arpeggio, drums } = section;
    const melodies = melody.split('|');
    return words(chords).map((symbol, bar) => {
      const [root, kind] = pitchOf(symbol);
      const chord = CHORDS[kind] ?? [];
      return { root, chord, melody: melodies[bar] ?? '', light, lead, bass, backing, arpeggio, drums };
    });
  });
}
