// Schedules one song at a time, a little ahead of the clock.
import { type Mood, stepSeconds, voicesAt } from './music-arrangement';
import { type Bar, barsOf } from './song';
import { MENU_SONG, type SongName, SONGS } from './songs';
import { playVoice } from './synth';

export interface MusicPlayer {
  /**
   * In play, one song gives way to another at its next bar line. Every other change is a short fade. A song resumes where it
   * stopped, unless another has played since.
   */
  readonly play: (song: SongName | null) => void;
  /** Must be called every `TICK_MS` while there is a song. */
  readonly schedule: (mood: Mood) => void;
  /** The song that is coming out of the speakers. */
  readonly heard: () => SongName | null;
}

export const TICK_MS = 100;
/** In seconds: how far ahead music is scheduled, and the time constant of a fade. */
const AHEAD = 0.3;
const FADE = 0.06;
/** By then a fade is over. */
const FADED_MS = 2000;

interface Track {
  readonly name: SongName;
  readonly bars: readonly Bar[];
  position: number;
}

const trackOf = (name: SongName): Track => ({ name, bars: barsOf(SONGS[name]), position: 0 });

export function createMusicPlayer(output: AudioNode): MusicPlayer {
  const { context } = output;
  let wanted: SongName | null = null;
  let track: Track | null = null;
  let fader: GainNode | null = null;
  let ending: { readonly name: SongName; readonly time: number } | null = null;
  let next = 0;

  function fadeOut(time: number): void {
    const fading = fader;
    fader = null;
    fading?.gain.setTargetAtTime(0, time, FADE);
    setTimeout(() => fading?.disconnect(), FADED_MS);
  }

  return {
    play(song) {
      if (song === wanted) return;
      const waitsForBar = [wanted, song].every((name) => name && name !== MENU_SONG);
      wanted = song;
      if (waitsForBar) return;
      fadeOut(context.currentTime);
      next = 0;
      if (song && song !== track?.name) track = trackOf(song);
    },
    schedule(mood) {
      if (!wanted || !track) return;
      next = Math.max(next, context.currentTime + 0.02);
      while (next < context.currentTime + AHEAD) {
        if (wanted !== track.name && track.position % SONGS[track.name].stepsPerBar === 0) {
          fadeOut(next);
          ending = { name: track.name, time: next };
          track = trackOf(wanted);
        }
        if (!fader) {
          fader = new GainNode(context);
          fader.connect(output);
        }
        const song = SONGS[track.name];
        for (const voice of voicesAt(song, track.bars, track.position++, mood)) playVoice(fader, next, voice);
        next += stepSeconds(song, mood);
      }
    },
    heard() {
      if (!wanted || !track) return null;
      return ending && context.currentTime < ending.time ? ending.name : track.name;
    },
  };
}
