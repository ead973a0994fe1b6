// Calm bells, with no drums.
import type { Song } from '../song';

export const lantern: Song = {
  key: ['F', 'major'],
  tempo: 84,
  stepsPerBeat: 2,
  stepsPerBar: 8,
  gain: 0.93,
  lead: 'bell',
  bass: ['synthBass', '0 - - - 7 - - .'],
  backing: [
    ['pad', 'x - - - - - - -'],
    ['chime', '0 1 2 3 4 3 2 1'],
  ],

  drums: '. . . . . . . .',
  form: 'intro verse lift verse drift lift',
  sections: {
    intro: { chords: 'Fmaj7 Bbmaj7' },
    verse: {
      chords: 'Fmaj7 Am7 Bbmaj7 C Fmaj7 Dm7 Gm7 C',
      melody: `A4 - C5 - E5 - - . | E5 - D5 C5 A4 - - . | D5 - F5 - A5 - G5 F5 | G5 - - - E5 - - . |
        A4 - C5 - E5 - G5 - | F5 - E5 D5 A4 - - . | Bb4 - D5 - F5 - E5 D5 | C5 - - - - - . .`,
    },
    lift: {
      chords: 'Dm7 Bbmaj7 F C Dm7 Bbmaj7 Gm7 C',
      melody: `. A5 G5 F5 A5 - - . | . F5 E5 D5 F5 - - . | . C5 F5 G5 A5 - C6 - | G5 - - - - - . . |
        . A5 G5 F5 A5 - D6 - | C6 - A5 - F5 - - . | G5 - F5 - D5 - F5 - | E5 - - - G4 - - .`,
    },
    drift: {
      chords: 'Bbmaj7 Am7 Gm7 Am7',
      melody: 'D6 - - - - - A5 - | C6 - - - - - G5 - | Bb5 - - - - - F5 - | E5 - - - - - . .',
    },
  },
};
