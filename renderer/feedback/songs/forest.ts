// A dance in 9/8 for flute and marimba.
import type { Song } from '../song';

export const forest: Song = {
  key: ['D', 'mixolydian'],
  tempo: 104,
  stepsPerBeat: 3,
  stepsPerBar: 9,
  gain: 0.89,
  lead: 'flute',
  bass: ['uprightBass', '0 - - . . 0 7 - -'],
  backing: [['marimba', '0 . 2 1 . 2 3 . 2']],
  arpeggio: ['harp', '. 3 . . 4 . . 2 .'],
  drums: 'k . b d . b sd b r',
  form: 'intro path home canopy path home clearing canopy home',
  sections: {
    intro: { chords: 'D C', light: true },
    path: {
      chords: 'D C G D D C Em Am',
      melody: `A5 - F#5 D5 - F#5 A5 B5 A5 | G5 - E5 C5 - E5 G5 - - | B4 - D5 G5 - A5 B5 A5 G5 | F#5 - E5 D5 - - A4 - . |
        A5 - F#5 D5 - F#5 A5 B5 A5 | G5 - E5 G5 - A5 C6 - - | B5 - A5 G5 - F#5 E5 F#5 G5 | E5 - - - - - . . .`,
    },
    home: {
      chords: 'D C G Bm G Am C D',
      melody: `A5 - F#5 D5 - F#5 A5 B5 A5 | G5 - E5 C5 - E5 G5 - - | B4 - D5 G5 - A5 B5 A5 G5 | F#5 - A5 B5 - - D6 - . |
        D6 - B5 G5 - B5 D6 C6 B5 | C6 - A5 E5 - G5 A5 - - | G5 - E5 C5 - D5 E5 G5 E5 | D5 - - - - - . . .`,
    },
    canopy: {
      chords: 'G D Am Em G Bm C C',
      backing: [
        ['marimba', '0 2 3 . 2 3 . 2 1'],
        ['pad', 'x - - - - - - - -'],
      ],
      melody: `B5 - - - - - D6 - B5 | A5 - - - - - F#5 - . | A5 - - - - - C6 - A5 | G5 - - - - - E5 - . |
        D5 - - G5 - - B5 - - | D6 - - B5 - - F#5 - - | G5 - A5 G5 - E5 C6 - - | G5 - - - - - . E5 G5`,
    },
    clearing: {
      chords: 'Bm G Bm Am Em G Am C',
      light: true,
      lead: 'marimba',
      bass: ['softBass', '0 - - - - - - - -'],
      backing: [['pad', 'x - - - - - - - -']],
      melody: `F#5 . F#5 B5 . . D5 . . | G5 . G5 B5 . . D5 . . | F#5 . F#5 B5 . . D6 . B5 | C6 . . A5 . . E5 . . |
        E5 . E5 G5 . . B4 . . | D5 . D5 G5 . . B4 . . | C5 . E5 A5 . E5 C5 . E5 | G5 . E5 G5 . A5 C6 . .`,
    },
  },
};
