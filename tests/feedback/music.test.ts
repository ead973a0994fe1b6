import { describe, expect, test } from 'vitest';
import { DRUMS } from '../../renderer/feedback/instruments';
import { inOctave, isInKey, noteOf, pitchOf } from '../../renderer/feedback/keys';
import { CALM, type Mood, stepSeconds, voicesAt } from '../../renderer/feedback/music-arrangement';
import { barsOf, words } from '../../renderer/feedback/song';
import { SONGS } from '../../renderer/feedback/songs';
import { type Sound, voicesOf } from '../../renderer/feedback/sounds';
import { endOf } from '../../renderer/feedback/synth';
import { SCENES } from '../../shared/content/scenes';
import { range } from '../../shared/util';

const HOT = { heat: 14, danger: false };
const DANGER = { heat: 0, danger: true };
const MOVES: Sound[] = [
  'shift',
  'turn',
  'spinTurn',
  'softDrop',
  'hardDrop',
  'lock',
  'hold',
  'clear',
  'quad',
  'spin',
  'chain',
  'allClear',
];

describe.each(Object.entries(SONGS))('%s', (_, song) => {
  const bars = barsOf(song);
  const steps = song.stepsPerBar * bars.length;
  const voices = (mood: Mood) =>
    range(0, steps - 1).flatMap((position) => voicesAt(song, bars, position, mood));

  test('is written in whole bars of known chords, notes and drums', () => {
    expect(new Set(words(song.form))).toEqual(new Set(Object.keys(song.sections)));
    for (const { chords, melody } of Object.values(song.sections))
      if (melody) expect(melody.split('|')).toHaveLength(words(chords).length);
    const expectBar = (pattern: string, word: string) =>
      expect(words(pattern).join(' ')).toMatch(
        new RegExp(`^(?!-)((${word}|[-.])( |$)){${song.stepsPerBar}}$`),
      );
    for (const { chord, melody, bass, backing, arpeggio, drums } of bars) {
      expect(chord).toHaveLength(5);
      if (melody) expectBar(melody, '[A-G][#b]?[4-6]');
      expectBar(bass[1], '\\d+|>');
      for (const [, pattern] of arpeggio ? [...backing, arpeggio] : backing) expectBar(pattern, '[0-4x]');
      expectBar(drums, `[${Object.keys(DRUMS).join('')}]+`);
    }
  });

  test('has at least three tunes, and lasts over a minute and a half', () => {
    expect(Object.values(song.sections).filter(({ melody }) => melody).length).toBeGreaterThanOrEqual(3);
    expect(steps * stepSeconds(song, CALM)).toBeGreaterThan(90);
  });

  test('starts nine bars in ten on a note of the chord', () => {
    const fits = bars.flatMap(({ root, chord, melody }) => {
      const first = words(melody).find((word) => word !== '.');
      return first ? [chord.some((tone) => (noteOf(first) - root - tone) % 12 === 0)] : [];
    });
    expect(fits.filter(Boolean).length / fits.length).toBeGreaterThanOrEqual(0.9);
  });

  test.each([CALM, HOT, DANGER])('stays in its key at %j', (mood) => {
    const accidentals = (song.accidentals ?? []).map((name) => pitchOf(name)[0]);
    // Drums are noise, or slide.
    const notes = voices(mood).flatMap(({ wave, bend, note }) =>
      wave === 'noise' || bend ? [] : Math.round(note),
    );
    expect(
      notes.filter((note) => !isInKey(song.key, note) && !accidentals.includes(inOctave(note, 0))),
    ).toEqual([]);
    expect(notes.filter((note) => !(note >= 33 && note <= 112))).toEqual([]);
  });

  test('starts again on the beat, with notes that swell from silence and soon die away', () => {
    expect(voicesAt(song, bars, steps, CALM)).toEqual(voicesAt(song, bars, 0, CALM));
    expect(
      voices(CALM).filter(
        (voice) => (voice.attack ?? 1) < 0.004 || !(voice.length > 0.02 && endOf(voice) < 7),
      ),
    ).toEqual([]);
  });

  test.each([HOT, DANGER])('is quicker and fuller at %j', (mood) => {
    expect(stepSeconds(song, mood)).toBeLessThan(stepSeconds(song, CALM));
    expect(voices(mood).length).toBeGreaterThan(voices(CALM).length);
  });

  test.each(MOVES)('has %s in its key, however long the combo', (sound) => {
    for (const pitchStep of range(0, 13)) {
      // Leaves out noise, thuds, and the faint overtone of a bell.
      const notes = voicesOf([sound, pitchStep], song.key)
        .filter(({ wave, bend = 0, gain }) => wave !== 'noise' && bend >= 0 && gain > 0.04)
        .flatMap(({ note, bend = 0 }) => [note, note + bend]);
      expect(notes).not.toEqual([]);
      expect(notes.filter((note) => !isInKey(song.key, note))).toEqual([]);
    }
  });
});

test('no two scenes share a key, a tempo, a lead instrument or a drum pattern', () => {
  for (const field of ['key', 'tempo', 'lead', 'drums'] as const)
    expect(new Set(SCENES.map(({ song }) => String(SONGS[song][field]))).size, field).toBe(SCENES.length);
});

test('an explosion is the same in every key', () => {
  expect(voicesOf(['blast', 3], SONGS.city.key)).toEqual(voicesOf(['blast', 3], SONGS.dusk.key));
});
