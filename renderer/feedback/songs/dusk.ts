// An easy swing on electric piano, with brushes and an upright bass.
import type { Song } from '../song';

export const dusk: Song = {
  key: ['Eb', 'major'],
  tempo: 98,
  stepsPerBeat: 2,
  stepsPerBar: 8,
  swing: 0.28,
  gain: 0.76,
  lead: 'electricPiano',
  bass: ['uprightBass', '0 - - 0 7 - > -'],
  backing: [['electricPiano', 'x - - x - - . .']],
  arpeggio: ['chime', '. . 2 3 . 4 3 2'],
  drums: 'kb . rb b b k rsb b',
  form: 'intro call reply bridge reply stars call bridge reply',
  sections: {
    intro: { chords: 'Abmaj7 Bb7', light: true },
    call: {
      chords: 'Ebmaj7 Gm7 Abmaj7 Bb7 Ebmaj7 Cm7 Fm7 Bb7',
      melody: `G5 - . Bb5 - G5 F5 Eb5 | D5 - - F5 - - . . | Eb5 - . G5 - Eb5 C5 Bb4 | D5 - - Bb4 - - . F5 |
        G5 - . Bb5 - G5 F5 Eb5 | G5 - - C6 - - Bb5 G5 | Ab5 - . G5 F5 - Eb5 C5 | F5 - - - - - . .`,
    },
    reply: {
      chords: 'Ebmaj7 Gm7 Abmaj7 Gm7 Cm7 Fm7 Bb7 Eb',
      melody: `G5 - . Bb5 - G5 F5 Eb5 | D5 - - F5 - - G5 Bb5 | C6 - . Eb6 - C6 Bb5 Ab5 | Bb5 - - F5 - - . . |
        G5 - . Bb5 - G5 F5 Eb5 | C5 - Eb5 Ab5 - - G5 - | F5 - . D5 Bb4 C5 D5 F5 | Eb5 - - - - - . .`,
    },
    bridge: {
      chords: 'Abmaj7 Gm7 Fm7 Ebmaj7 Abmaj7 Cm7 Fm7 Bb7',
      lead: 'whistle',
      bass: ['uprightBass', '0 - 7 - 12 - > -'],
      backing: [['electricPiano', '. . x - . x - -']],
      melody: `. . C6 Bb5 C6 - G5 - | Bb5 - - - F5 - - . | . . Ab5 G5 Ab5 - Eb5 - | G5 - - - D5 - - . |
        . . C5 Eb5 G5 - Ab5 - | Bb5 - - G5 C6 - - . | C6 - Ab5 - F5 - Eb5 - | D5 - - - F5 - - .`,
    },
    stars: {
      chords: 'Cm7 Abmaj7 Cm7 Gm7 Fm7 Bbsus',
      light: true,
      lead: 'bell',
      bass: ['uprightBass', '0 - - - - - > -'],
      backing: [['pad', 'x - - - - - - -']],
      melody: `G5 - - Bb5 - - - - | Eb5 - - - - - . . | G5 - - C6 - - - - | D5 - - - - - . . |
        Eb5 - - Ab5 - - G5 - | F5 - - - - - . .`,
    },
  },
};
