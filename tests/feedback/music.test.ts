import { describe, expect, test } from 'vitest';
import { barsOf, CALM, stepSeconds, voicesAt, type Mood } from '../../renderer/feedback/music-arrangement';
import { SONGS } from '../../renderer/feedback/songs';
import { range } from '../../shared/util';

describe.each(Object.entries(SONGS))('%s', (_, song) => {
  const bars = barsOf(song);
  const voices = (mood: Mood) =>
    range(0, 8 * bars.length - 1).flatMap((position) => voicesAt(song, bars, position, mood));

  test('is written in whole bars of known chords and notes, and lasts over a minute and a half', () => {
    for (const { chord, melody } of bars) {
      expect(chord).toHaveLength(5);
      expect(melody.join(' ')).toMatch(/^$|^(([A-G][#b]?\d|[-.])( |$)){8}$/);
    }
    expect(voices(CALM).filter(({ note }) => !(note >= 24 && note <= 127))).toEqual([]);
    expect(8 * bars.length * stepSeconds(song, CALM)).toBeGreaterThan(90);
  });

  test.each<Mood>([
    { heat: 8, danger: false },
    { heat: 0, danger: true },
  ])('is quicker and fuller at %j', (mood) => {
    expect(stepSeconds(song, mood)).toBeLessThan(stepSeconds(song, CALM));
    expect(voices(mood).length).toBeGreaterThan(voices(CALM).length);
  });
});
