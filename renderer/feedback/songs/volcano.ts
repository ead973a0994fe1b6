// Fast rock, with a galloping bass, open fifths and toms.
import type { Song } from '../song';

export const volcano: Song = {
  key: ['C', 'minor'],
  tempo: 138,
  stepsPerBeat: 4,
  stepsPerBar: 16,
  gain: 0.86,
  lead: 'guitar',
  bass: ['pickedBass', '0 - 0 0 0 - 0 0 0 - 0 0 12 - 7 -'],
  backing: [['stab', 'x - - . . . x - - . . . x - . .']],
  arpeggio: ['chime', '0 . 1 . 2 . 1 . 0 . 1 . 2 . 1 .'],
  drums: 'k . h k s . h . k . kh . s . t t',
  form: 'intro rumble rumble eruption embers rumble lava eruption eruption',
  sections: {
    intro: { chords: 'C5 C5', drums: 't . . t . . t . t . . t . . t t' },
    rumble: {
      chords: 'Cm Cm Ab Bb Cm Cm Fm G5',
      melody: `C5 - . C5 . . G5 - - - F5 - Eb5 - D5 - | Eb5 - - - - - C5 - - - . . G4 - Bb4 - |
        C5 - . C5 . . Ab5 - - - G5 - Eb5 - C5 - | D5 - - - - - F5 - - - - - . . . . |
        C5 - . C5 . . G5 - - - F5 - Eb5 - D5 - | Eb5 - - - - - G5 - - - . . Bb5 - G5 - |
        Ab5 - - - - - F5 - - - Eb5 - C5 - Eb5 - | D5 - - - - - - - G4 - - - . . . .`,
    },
    eruption: {
      chords: 'Ab Eb Fm Cm Ab Fm Bb G5',
      bass: ['pickedBass', '0 - 0 - 0 - 0 - 0 - 0 - 0 - > -'],
      backing: [['strings', 'x - - - - - - - - - - - - - - -']],
      drums: 'ko . k . s . k . ko . k . s . k s',
      melody: `Ab5 - - - - - - - Eb5 - - - Ab5 - Bb5 - | G5 - - - - - - - Eb5 - - - Bb4 - - - |
        F5 - - - - - - - C5 - - - F5 - G5 - | Eb5 - - - - - D5 - C5 - - - . . . . |
        Eb5 - - - - - Ab5 - - - Bb5 - C6 - - - | C6 - - - - - Ab5 - - - G5 - F5 - - - |
        F5 - - - - - Bb5 - - - C6 - D6 - - - | D6 - - - - - - - G5 - - - - - . .`,
    },
    embers: {
      chords: 'Cm Ab Fm G5',
      lead: 'horn',
      bass: ['pickedBass', '0 - - - - - 0 - - - - - 0 - - -'],
      drums: 'kt . . . . . t . s . . . t . t .',
      melody: `G4 - - - - - - - C5 - - - D5 - - - | Eb5 - - - - - - - C5 - - - - - - - |
        Ab4 - - - - - - - C5 - - - F5 - - - | D5 - - - - - - - - - - - . . . .`,
    },
    lava: {
      chords: 'Fm Cm Fm Gm Ab Bb Gm G5',
      melody: `F5 G5 Ab5 - F5 - C5 - F5 G5 Ab5 - C6 - Ab5 - | G5 - - - Eb5 - C5 - G5 - - - . . . . |
        F5 G5 Ab5 - F5 - C5 - F5 G5 Ab5 - C6 - Ab5 - | Bb5 - - - G5 - D5 - Bb5 - - - . . . . |
        C6 Bb5 Ab5 - Eb5 - C5 - Eb5 - Ab5 - C6 - - - | D6 C6 Bb5 - F5 - D5 - F5 - Bb5 - D6 - - - |
        D6 - Bb5 - G5 - D5 - Bb5 - G5 - D5 - Bb4 - | G4 - - - D5 - - - G5 - - - - - . .`,
    },
  },
};
