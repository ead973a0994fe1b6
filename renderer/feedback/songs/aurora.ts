// Bells and slow chords in 5/4, counted 3 + 2, with a soft pulse for drums.
import type { Song } from '../song';

export const aurora: Song = {
  key: ['E', 'lydian'],
  tempo: 88,
  stepsPerBeat: 2,
  stepsPerBar: 10,
  gain: 0.94,
  lead: 'bell',
  bass: ['softBass', '0 - - - - - 7 - - -'],
  backing: [
    ['strings', 'x - - - - - - - - -'],
    ['chime', '0 - 2 - 4 - 3 - 2 -'],
  ],
  arpeggio: ['bell', '. . . 4 . . . 3 . 4'],
  drums: 'k . . . . . d . . .',
  form: 'intro glow curtain still glow curtain',
  sections: {
    intro: { chords: 'Emaj7', light: true },
    glow: {
      chords: 'Emaj7 F# Emaj7 F# G#m7 D#m7 C#m7 F#',
      melody: `B5 - - G#5 - - D#6 - - - | C#6 - - A#5 - - F#5 - - - | B5 - - G#5 - - E5 - F#5 G#5 | A#5 - - - - - - - . . |
        B5 - - F#5 - - D#6 - - - | C#6 - - A#5 - - F#5 - D#5 - | E5 - - G#5 - - B5 - G#5 - | F#5 - - - - - - - . .`,
    },
    curtain: {
      chords: 'C#m7 D#m7 Emaj7 B C#m7 G#m7 F# E',
      lead: 'whistle',
      backing: [
        ['pad', 'x - - - - - - - - -'],
        ['chime', '4 3 2 4 3 2 4 3 2 1'],
      ],
      melody: `E5 - - - - F#5 G#5 - - - | F#5 - - - - G#5 A#5 - - - | G#5 - - - - A#5 B5 - D#6 - | D#6 - - - - - B5 - - . |
        C#6 - - - - B5 G#5 - - - | B5 - - - - G#5 D#5 - - - | C#5 - F#5 - G#5 - A#5 - F#5 - | G#5 - - - - - - - . .`,
    },
    still: {
      chords: 'G#m7 Emaj7 G#m7 F#',
      light: true,
      bass: ['softBass', '0 - - - - - - - - -'],
      backing: [['strings', 'x - - - - - - - - -']],
      melody: `D#6 - - - - - B5 - - - | G#5 - - - - - - - - - | D#5 - - - - - F#5 - - - | A#5 - - - - - - - - -`,
    },
  },
};
