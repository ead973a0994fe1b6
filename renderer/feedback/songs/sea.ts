// A slow, rocking song in 6/8 for whistle and harp, over waves.
import type { Song } from '../song';

export const sea: Song = {
  key: ['F#', 'minor'],
  tempo: 62,
  stepsPerBeat: 3,
  stepsPerBar: 6,
  gain: 1.03,
  lead: 'whistle',
  bass: ['softBass', '0 - - 7 - -'],
  backing: [['harp', '0 2 3 4 3 2']],
  arpeggio: ['strings', 'x - - - - -'],
  drums: 'kw . . b . b',
  form: 'intro ebb flow swell flow deep ebb swell flow',
  sections: {
    intro: { chords: 'F#m D', light: true },
    ebb: {
      chords: 'F#m D A E F#m D Bm C#m',
      melody: `C#5 - - F#5 - G#5 | A5 - - F#5 - - | E5 - - A5 - B5 | G#5 - - - - . |
        C#5 - - F#5 - G#5 | A5 - B5 A5 - F#5 | D5 - - F#5 - D5 | C#5 - - - - .`,
    },
    flow: {
      chords: 'F#m D A E Bm D C#m F#m',
      melody: `C#5 - - F#5 - G#5 | A5 - - F#5 - - | E5 - - A5 - C#6 | B5 - - - - . |
        D6 - C#6 B5 - F#5 | A5 - G#5 F#5 - D5 | E5 - - G#5 - E5 | F#5 - - - - .`,
    },
    swell: {
      chords: 'A E D A Bm F#m D E',
      lead: 'flute',
      backing: [
        ['harp', '4 3 2 0 2 3'],
        ['pad', 'x - - - - -'],
      ],
      drums: 'kw b b sb b b',
      melody: `C#6 - - - B5 A5 | B5 - - E5 - . | A5 - - - G#5 F#5 | E5 - - C#5 - . |
        D5 E5 F#5 B5 - - | A5 B5 C#6 F#5 - - | F#5 G#5 A5 D6 - C#6 | B5 - - G#5 - .`,
    },
    deep: {
      chords: 'Dmaj7 C#m7 Bm7 C#m7 Dmaj7 Esus',
      light: true,
      lead: 'bell',
      bass: ['softBass', '0 - - - - -'],
      backing: [['harp', '0 . 2 . 4 .']],
      melody:
        'F#5 - - C#6 - - | B5 - - - - - | D5 - - A5 - - | G#5 - - - - - | F#5 - - A5 - - | B4 - - - - .',
    },
  },
};
