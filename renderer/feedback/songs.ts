// The game's music. A bar has eight half-beats: a note, `-` to hold it, or `.` for a rest.

export interface Section {
  /** One chord per bar. */
  readonly chords: string;
  /** Bars are split by `|`. With no melody, the accompaniment plays alone. */
  readonly melody?: string;
  /** A quiet section: no kick or snare. */
  readonly light?: boolean;
}

export interface Song {
  /** Beats a minute, before level or danger speeds it up. */
  readonly tempo: number;
  readonly lead: 'bell' | 'reed' | 'pluck';
  /** Bars of semitones above the chord's root; of the chord's notes by index; and of kick, snare and hat. */
  readonly bass: string;
  readonly arpeggio: string;
  readonly drums: string;
  readonly sections: Readonly<Record<string, Section>>;
  /** The order of sections, after which it starts again. */
  readonly form: string;
}

const lantern: Song = {
  tempo: 84,
  lead: 'bell',
  bass: '0 - - - 7 - - .',
  arpeggio: '0 1 2 3 4 3 2 1',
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

const downstream: Song = {
  tempo: 112,
  lead: 'reed',
  bass: '0 - . 0 . 0 7 12',
  arpeggio: '0 2 1 3 2 4 3 2',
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

const clockwork: Song = {
  tempo: 124,
  lead: 'pluck',
  bass: '0 . 12 0 . 12 7 .',
  arpeggio: '3 2 1 2 4 2 1 0',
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

export const SONGS = { lantern, downstream, clockwork };
export type SongName = keyof typeof SONGS;

export const MENU_SONG: SongName = 'lantern';
export const PLAY_SONGS: readonly SongName[] = ['downstream', 'clockwork'];
