// Turns a song into voices, half a beat at a time, to suit the state of the game.
import { at, clamp } from '../../shared/util';
import type { Song } from './songs';
import type { Voice } from './synth';

export interface Mood {
  /** Levels above the first. The music quickens, and gains drums and then an arpeggio. */
  readonly heat: number;
  /** Quicker still, with a pounding bass and a restless high note. */
  readonly danger: boolean;
}

export const CALM: Mood = { heat: 0, danger: false };

interface Bar {
  readonly root: number;
  /** Semitones above the root, going on into the next octave. */
  readonly chord: readonly number[];
  readonly melody: readonly string[];
  readonly light: boolean;
}

const STEPS = 8;
const HOTTEST = 14;
const CHORDS: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7, 12, 16],
  m: [0, 3, 7, 12, 15],
  m7: [0, 3, 7, 10, 15],
  maj7: [0, 4, 7, 11, 16],
};

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Splits `F#m7` or `Bb4` into semitones above C, and the rest. */
function pitchOf(name: string): readonly [number, string] {
  const [, letter = '', accidental, rest = ''] = /^([A-G])([#b]?)(.*)$/.exec(name) ?? [];
  return ['C D EF G A B'.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0), rest];
}

export function barsOf({ form, sections }: Song): Bar[] {
  return words(form).flatMap((name) => {
    const { chords = '', melody = '', light = false } = sections[name] ?? {};
    return words(chords).map((chord, bar) => {
      const [root, kind] = pitchOf(chord);
      return { root, light, chord: CHORDS[kind] ?? [], melody: words(melody.split('|')[bar] ?? '') };
    });
  });
}

export const stepSeconds = ({ tempo }: Song, { heat, danger }: Mood): number =>
  30 / (tempo * (1 + 0.015 * clamp(heat, 0, HOTTEST) + (danger ? 0.1 : 0)));

/** How many steps the note that starts at `step` lasts; 0 if none starts there. */
function heldFor(bar: readonly string[], step: number): number {
  if (['-', '.', ''].includes(bar[step] ?? '')) return 0;
  let steps = 1;
  while (bar[step + steps] === '-') steps++;
  return steps;
}

const LEADS: Readonly<Record<Song['lead'], (note: number, length: number) => Voice[]>> = {
  bell: (note, length) => [
    { wave: 'sine', note, gain: 0.17, length: 1.2 + 1.5 * length },
    { wave: 'sine', note: note + 24, gain: 0.02, length: 0.4 },
  ],
  reed: (note, length) => [
    { wave: 'square', note, gain: 0.075, attack: 0.015, length: 0.3 + 2.2 * length, brightness: 2.2 },
  ],
  pluck: (note, length) => [
    { wave: 'triangle', note, gain: 0.17, length: 0.3 + 1.8 * length },
    { wave: 'sawtooth', note: note - 12, gain: 0.04, length: 0.25, brightness: 5 },
  ],
};

const HAT: Voice = { wave: 'noise', note: 118, gain: 0.07, length: 0.04 };
const DRUMS: Readonly<Record<string, Voice>> = {
  k: { wave: 'sine', note: 46, bend: -18, gain: 0.34, length: 0.2 },
  s: { wave: 'noise', note: 94, gain: 0.2, length: 0.14 },
  h: HAT,
};

/** `position` counts steps from the start, and may run past the end. */
export function voicesAt(song: Song, bars: readonly Bar[], position: number, mood: Mood): Voice[] {
  const { root, chord, melody, light } = at(bars, Math.floor(position / STEPS) % bars.length);
  const step = position % STEPS;
  const seconds = stepSeconds(song, mood);
  const low = 36 + (root % 12);
  const middle = 55 + ((root + 5) % 12);
  const voices: Voice[] = [];

  if (step === 0)
    for (const tone of chord.slice(0, 4))
      voices.push({
        wave: 'triangle',
        note: middle + tone,
        gain: 0.04,
        attack: 2 * seconds,
        length: 14 * seconds,
      });
  const bass = words(mood.danger ? '0 0 0 0 0 0 1 0' : song.bass);
  if (heldFor(bass, step) > 0)
    voices.push({
      wave: 'sawtooth',
      note: low + Number(bass[step]),
      gain: 0.17,
      length: 2.6 * seconds * heldFor(bass, step),
      brightness: 3.5,
    });
  if (heldFor(melody, step) > 0) {
    const [pitch, octave] = pitchOf(at(melody, step));
    voices.push(...LEADS[song.lead](pitch + 12 * (Number(octave) + 1), seconds * heldFor(melody, step)));
  }
  const drums = words(song.drums);
  const drumless = drums.every((hit) => hit === '.');
  if (light || drumless || mood.heat >= 4)
    voices.push({
      wave: 'sine',
      note: middle + at(chord, Number(words(song.arpeggio)[step])),
      gain: 0.07,
      length: 3 * seconds,
    });
  const drum = DRUMS[at(drums, step)];
  if (drum && (drum === HAT || mood.danger || (!light && (mood.heat >= 1 || step % 4 === 0))))
    voices.push(drum);
  if (mood.heat >= 8) voices.push({ ...HAT, gain: 0.04, delay: seconds / 2 });
  if (mood.danger)
    voices.push({ wave: 'triangle', note: middle + 24 + (step % 2), gain: 0.035, length: seconds });
  return voices;
}
