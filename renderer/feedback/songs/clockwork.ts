// A quick plucked tune over a steady beat.
import type { Song } from '../song';

export const clockwork: Song = {
  key: ['E', 'minor'],
  accidentals: ['D#'],
  tempo: 124,
  stepsPerBeat: 2,
  stepsPerBar: 8,
  gain: 1,
  lead: 'pluck',
  bass: ['synthBass', '0 . 12 0 . 12 7 .'],
  backing: [['pad', 'x - - - - - - -']],
  arpeggio: ['chime', '3 2 1 2 4 2 1 0'],
  drums: 'k h s h k k s h',
  form: 'intro verse answer verse chimes answer verse',
  sections: {
    intro: { chords: 'Em C G D', light: true },
    verse: {
      chords: 'Em C G D Em C G D',
      melody: `B4 E5 G5 B5 . G5 A5 B5 | G5 - E5 . C5 E5 G5 . | D5 G5 B5 D6 . B5 A5 G5 | A5 - F#5 . D5 - . . |
        B4 E5 G5 B5 . G5 A5 B5 | C6 - B5 G5 . E5 G5 A5 | B5 . G5 . D5 G5 A5 B5 | F#5 - - D5 - - . .`,
    },
    answer: {
      chords: 'Am Em C B Am Em C B',
      melody: `C6 - - B5 A5 - E5 - | G5 - - F#5 E5 - B4 - | E5 . G5 . C6 . E6 - | D#6 - B5 - F#5 - . . |
        A5 B5 C6 - . A5 E5 A5 | G5 A5 B5 - . G5 E5 G5 | E5 F#5 G5 - C6 - G5 - | F#5 - - - D#5 - B4 -`,
    },
    chimes: {
      chords: 'Cmaj7 D Bm7 Em7 Am7 D G B',
      light: true,
      melody: `E5 - - - B5 - - - | A5 - - - F#5 - - - | D5 - - - A5 - - - | G5 - - - E5 - - - |
        C5 - - - G5 - - - | F#5 - - - A5 - - - | B5 - - - D6 - - - | D#6 - - - - - . .`,
    },
  },
};
