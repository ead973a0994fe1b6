// Lute and hand drums in 7/8, counted 2 + 2 + 3, over open fifths.
import type { Song } from '../song';

export const desert: Song = {
  key: ['A', 'phrygian'],
  tempo: 126,
  stepsPerBeat: 2,
  stepsPerBar: 7,
  gain: 0.84,
  lead: 'lute',
  bass: ['uprightBass', '0 - . 0 7 - 0'],
  backing: [['pad', 'x - - - - - -']],
  arpeggio: ['lute', '0 . 1 . 2 1 .'],
  drums: 'k r d r kd sr d',
  form: 'intro caravan dunes mirage caravan dunes night mirage dunes',
  sections: {
    intro: { chords: 'A5 A5' },
    caravan: {
      chords: 'A5 Bb A5 A5 A5 Gm Bb A5',
      melody: `A4 A4 E5 - E5 F5 E5 | D5 - F5 D5 Bb4 - - | A4 Bb4 C5 D5 E5 D5 Bb4 | A4 - - - . . . |
        A4 A4 E5 - E5 F5 E5 | G5 - F5 E5 D5 - - | F5 E5 D5 C5 Bb4 C5 Bb4 | A4 - - - . . .`,
    },
    dunes: {
      chords: 'Dm Dm Gm Am Dm C Bb A5',
      melody: `D5 D5 A5 - A5 Bb5 A5 | F5 G5 A5 F5 D5 - - | G5 G5 Bb5 - G5 A5 G5 | E5 F5 E5 D5 C5 - E5 |
        F5 - A5 G5 F5 E5 D5 | E5 - G5 F5 E5 D5 C5 | D5 - F5 D5 Bb4 C5 Bb4 | A4 - - - . . .`,
    },
    mirage: {
      chords: 'F Gm Am Am Bb Gm Bb A5',
      lead: 'flute',
      backing: [['lute', 'x . x . x . .']],
      drums: 'kb b sd b k d sd',
      melody: `A5 - - - C6 - - | Bb5 - - - A5 G5 - | A5 - - - E5 - - | E5 - - - . F5 G5 |
        Bb5 - - - D6 - - | D6 - C6 - Bb5 A5 G5 | F5 - G5 - F5 - D5 | E5 - - - - - .`,
    },
    night: {
      chords: 'A5 Bb A5 Gm Dm Gm Bb C',
      light: true,
      lead: 'reed',
      bass: ['softBass', '0 - - - - - -'],
      drums: 'w . . . d . r',
      melody: `E5 - - - - F5 E5 | D5 - - - - - . | E5 - - - - G5 E5 | D5 - - - Bb4 - . |
        A4 - D5 - F5 - - | G5 - - - Bb4 - - | D5 - F5 - Bb5 - - | G5 - - - E5 F5 G5`,
    },
  },
};
