// A reed tune over a broken beat.
import type { Song } from '../song';

export const downstream: Song = {
  key: ['D', 'minor'],
  accidentals: ['B', 'C#'],
  tempo: 112,
  stepsPerBeat: 2,
  stepsPerBar: 8,
  gain: 1.09,
  lead: 'reed',
  bass: ['synthBass', '0 - . 0 . 0 7 12'],
  backing: [['pad', 'x - - - - - - -']],
  arpeggio: ['chime', '0 2 1 3 2 4 3 2'],
  drums: 'k h s k . k s h',
  form: 'intro verse verse chorus pool verse chorus chorus',
  sections: {
    intro: { chords: 'Dm Dm F C', light: true },
    verse: {
      chords: 'Dm F C G Dm F Am Am',
      melody: `D5 . D5 F5 . A5 G5 F5 | A5 - - F5 . C5 D5 F5 | E5 . E5 G5 . C6 B5 G5 | B5 - - G5 - - . . |
        D5 . D5 F5 . A5 G5 F5 | A5 - C6 A5 . F5 G5 A5 | E5 - C5 E5 - G5 E5 C5 | A4 - - - . . . .`,
    },
    chorus: {
      chords: 'Bb C Dm Dm Bb C F A',
      melody: `F5 - - D5 F5 - Bb5 - | G5 - - E5 G5 - C6 - | A5 - - - F5 G5 A5 D6 | A5 - - - - - . . |
        Bb5 - A5 G5 F5 - D5 - | E5 - F5 G5 C5 - E5 - | F5 - A5 - C6 - A5 - | C#6 - - - A5 - E5 -`,
    },
    pool: {
      chords: 'Gm7 Gm7 Dm7 Dm7 Bbmaj7 Gm7 A A',
      light: true,
      melody: `D5 - - - - - Bb4 - | F5 - - - D5 - - - | C5 - - - - - A4 - | F5 - - - E5 - - - |
        D5 - - - F5 - A5 - | G5 - - - Bb5 - - - | A5 - - - - - - - | . . E5 . C#5 . A4 .`,
    },
  },
};
