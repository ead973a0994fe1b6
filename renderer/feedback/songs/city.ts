// Funk in sixteenth notes, with a picked bass and short chords.
import type { Song } from '../song';

export const city: Song = {
  key: ['F', 'dorian'],
  tempo: 112,
  stepsPerBeat: 4,
  stepsPerBar: 16,
  swing: 0.08,
  gain: 1.08,
  lead: 'synth',
  bass: ['pickedBass', '0 - . 0 . . 12 . . 0 7 - . 12 > -'],
  backing: [['stab', '. . x . . x . . . . x - . . . .']],
  arpeggio: ['chime', '4 . . 3 . . 2 . 4 . . 3 . . 2 .'],
  drums: 'k . h . ks . h h k . o . ks . h r',
  form: 'intro street street lights subway street lights lights',
  sections: {
    intro: { chords: 'Fm7 Bb7' },
    street: {
      chords: 'Fm7 Bb7 Fm7 Bb7 Abmaj7 Gm7 Cm7 Fm7',
      melody: `F5 - . F5 . . Ab5 - . F5 Eb5 . C5 - Eb5 . | D5 - - . . . F5 - . . . . . . C5 Eb5 |
        F5 - . F5 . . Ab5 - . F5 Ab5 . C6 - Bb5 . | Bb5 - - . . . Ab5 - F5 - - - . . . . |
        C6 - . C6 . . G5 - . Ab5 G5 . Eb5 - . . | Bb5 - . Bb5 . . F5 - . G5 F5 . D5 - . . |
        Eb5 - . G5 . . Bb5 - G5 - . F5 Eb5 - C5 . | F5 - - - - - . . . . . . . . . .`,
    },
    lights: {
      chords: 'Abmaj7 Bb Cm7 Cm7 Abmaj7 Bb Ebmaj7 Gm7',
      bass: ['pickedBass', '0 . 12 . 0 . 12 . 0 . 12 . 0 . 12 .'],
      backing: [['strings', 'x - - - - - - - - - - - - - - -']],
      drums: 'k . o . ks . o . k . o . ks . o h',
      melody: `Eb5 - - - - - G5 - - - Ab5 - C6 - - - | Bb5 - - - - - F5 - - - - - D5 - F5 - |
        G5 - - - - - Bb5 - - - G5 - Eb5 - F5 - | G5 - - - - - - - - - . . . . . . |
        Eb5 - - - - - G5 - - - Ab5 - C6 - - - | D6 - - - - - Bb5 - - - - - F5 - Ab5 - |
        G5 - - - - - Bb5 - - - G5 - Eb5 - - - | D5 - - - - - - - . . Bb4 - D5 - Eb5 -`,
    },
    subway: {
      chords: 'Fm7 Gm7 Abmaj7 Gm7 Fm7 Gm7 Abmaj7 Bb7',
      light: true,
      lead: 'electricPiano',
      melody: `C5 - - Eb5 - - Ab5 - - - - - . . . . | D5 - - F5 - - Bb5 - - - - - . . . . |
        Eb5 - - G5 - - C6 - - - - - Bb5 - Ab5 - | G5 - - - - - - - . . . . . . . . |
        Ab5 - - F5 - - C5 - - - - - . . . . | Bb5 - - G5 - - D5 - - - - - . . . . |
        C6 - - Ab5 - - Eb5 - - - G5 - Ab5 - C6 - | D6 - - - - - Bb5 - - - Ab5 - F5 - Eb5 -`,
    },
  },
};
