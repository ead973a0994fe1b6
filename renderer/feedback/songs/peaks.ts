// Horn calls in 3/4, with strings and an echo from a flute.
import type { Song } from '../song';

export const peaks: Song = {
  key: ['Bb', 'major'],
  tempo: 120,
  stepsPerBeat: 2,
  stepsPerBar: 6,
  gain: 1.04,
  lead: 'horn',
  bass: ['uprightBass', '0 - - - - 7'],
  backing: [['horn', '. . x . x .']],
  arpeggio: ['harp', '0 2 3 4 3 2'],
  drums: 't . sb . sb b',
  form: 'intro call climb summit echo call climb ridge summit climb',
  sections: {
    intro: { chords: 'Bb Fsus', light: true },
    call: {
      chords: 'Bb Bb Eb Bb Gm Eb Cm F',
      melody: `F4 - - Bb4 F5 - | D5 - - - Bb4 - | Eb5 - - F5 G5 - | F5 - - - - . |
        D5 - - G4 D5 - | Eb5 - - D5 Bb4 - | C5 - - D5 Eb5 - | C5 - - - - .`,
    },
    climb: {
      chords: 'Bb Dm Eb Gm Cm Eb F Bb',
      melody: `F4 - - Bb4 F5 - | D5 - - - F5 - | G5 - - F5 Eb5 - | Bb5 - - - G5 - |
        G5 - - Eb5 C5 - | Bb4 - Eb5 - G5 - | F5 - - Eb5 C5 - | Bb4 - - - - .`,
    },
    summit: {
      chords: 'Eb F Dm Gm Eb Bb Cm F',
      bass: ['softBass', '0 - - - > -'],
      backing: [
        ['strings', 'x - - - - -'],
        ['harp', '0 . 2 . 3 .'],
      ],
      drums: 'to . . s s s',
      melody: `G5 - - - Bb5 - | A5 - F5 - C5 - | F5 - - - A5 - | G5 - D5 - Bb4 - |
        Eb5 - G5 - Bb5 - | Bb5 - - A5 F5 - | G5 - - F5 Eb5 - | F5 - - - - .`,
    },
    echo: {
      chords: 'Bb Bb Ebmaj7 Ebmaj7 Gm Gm Fsus F',
      light: true,
      lead: 'flute',
      bass: ['softBass', '0 - - - - -'],
      backing: [['pad', 'x - - - - -']],
      drums: 'w . . . . .',
      melody: `F5 - - Bb5 D6 - | Bb5 - - - . . | G5 - - Bb5 D6 - | Bb5 - - - . . |
        D5 - - G5 D6 - | Bb5 - - - G5 - | C6 - - - Bb5 - | A5 - - - . .`,
    },
    ridge: {
      chords: 'Gm Dm Eb Bb Cm Gm Eb F',
      lead: 'flute',
      melody: `G5 A5 Bb5 - D6 - | A5 - F5 - D5 - | Eb5 F5 G5 - Bb5 - | F5 - D5 - Bb4 - |
        C5 D5 Eb5 - G5 - | D5 G5 Bb5 - D6 - | Eb6 - - D6 Bb5 - | C6 - - - A5 -`,
    },
  },
};
