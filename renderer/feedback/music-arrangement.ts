// Turns a song into voices, a step at a time, to suit the state of the game.
import { at, clamp } from '../../shared/util';
import { DRUMS, HAT, INSTRUMENTS } from './instruments';
import { inOctave, neighbourOf, noteOf } from './keys';
import { type Bar, type Part, type Song, words } from './song';
import type { Voice } from './synth';

export interface Mood {
  /** Levels above the first. The music quickens, and gains a snare, then an arpeggio, then more hats. */
  readonly heat: number;
  /** Quicker still, with a pounding bass and a restless high note. */
  readonly danger: boolean;
}

export const CALM: Mood = { heat: 0, danger: false };

const HOTTEST = 14;
const HEAT_FOR = { snare: 1, arpeggio: 4, hats: 8 };
/** The lowest note of each part. */
const BASS = 36;
const MIDDLE = 55;
/** How loud the backing is, beside the melody. */
const BACKING_GAIN = 0.38;

export const stepSeconds = ({ tempo, stepsPerBeat }: Song, { heat, danger }: Mood): number =>
  60 / (stepsPerBeat * tempo * (1 + 0.015 * clamp(heat, 0, HOTTEST) + (danger ? 0.1 : 0)));

/** `x` keeps every chord within one octave, so that its notes move as little as they can. A seventh leaves its root to the bass. */
function backingNotes({ root, chord }: Bar, word: string): number[] {
  if (word !== 'x') return [inOctave(root, MIDDLE) + at(chord, Number(word))];
  return [...new Set(chord.slice(1, 4).map((tone) => inOctave(root + tone, MIDDLE)))];
}

function drumsAt({ drums, light }: Bar, step: number, { heat, danger }: Mood): Voice[] {
  const silent = danger ? '' : light ? 'kst' : heat < HEAT_FOR.snare ? 's' : '';
  return Array.from(at(words(drums), step)).flatMap((hit) =>
    silent.includes(hit) ? [] : (DRUMS[hit] ?? []),
  );
}

/** The bass and the high note of danger, in eighth notes. */
function dangerAt(
  { key, stepsPerBeat, stepsPerBar }: Song,
  bar: Bar,
  step: number,
  seconds: number,
): Voice[] {
  const stride = Math.max(1, stepsPerBeat >> 1);
  if (step % stride !== 0) return [];
  const note = (lowest: number, raised: boolean): number =>
    raised ? neighbourOf(key, inOctave(bar.root, lowest), 1) : inOctave(bar.root, lowest);
  const length = stride * seconds;
  return [
    ...INSTRUMENTS.synthBass(note(BASS, step === stepsPerBar - 2 * stride), length),
    { wave: 'triangle', note: note(MIDDLE + 24, (step / stride) % 2 === 1), gain: 0.035, length },
  ];
}

/** `position` counts steps from the start, and may run past the end. */
export function voicesAt(song: Song, bars: readonly Bar[], position: number, mood: Mood): Voice[] {
  const { key, stepsPerBar, stepsPerBeat, swing = 0 } = song;
  const barAfter = (count: number): Bar =>
    at(bars, (Math.floor(position / stepsPerBar) + count) % bars.length);
  const bar = barAfter(0);
  const step = position % stepsPerBar;
  const seconds = stepSeconds(song, mood);

  function play([instrument, pattern]: Part, notesOf: (word: string) => number[]): Voice[] {
    const [word = '.', ...later] = words(pattern).slice(step);
    if (word === '.' || word === '-') return [];
    const steps = 1 + [...later, '.'].findIndex((next) => next !== '-');
    return notesOf(word).flatMap((note): Voice[] => INSTRUMENTS[instrument](note, steps * seconds));
  }
  const bassNote = (word: string): number =>
    word === '>'
      ? neighbourOf(key, inOctave(barAfter(1).root, BASS), -1)
      : inOctave(bar.root, BASS) + Number(word);
  const backing =
    bar.arpeggio && (bar.light || mood.heat >= HEAT_FOR.arpeggio)
      ? [...bar.backing, bar.arpeggio]
      : bar.backing;

  const voices = [
    ...play([bar.lead, bar.melody], (word) => [noteOf(word)]),
    ...(mood.danger ? dangerAt(song, bar, step, seconds) : play(bar.bass, (word) => [bassNote(word)])),
    ...backing
      .flatMap((part) => play(part, (word) => backingNotes(bar, word)))
      .map((voice) => ({ ...voice, gain: BACKING_GAIN * voice.gain })),
    ...drumsAt(bar, step, mood),
    ...(mood.heat >= HEAT_FOR.hats && step % stepsPerBeat !== 0 ? [{ ...HAT, gain: 0.04 }] : []),
  ];
  const delay = (step % 2) * swing * seconds;
  return voices.map((voice) => ({ ...voice, gain: song.gain * voice.gain, delay }));
}
