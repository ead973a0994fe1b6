// Plays sound and music. The audio thread is stopped whenever nothing is playing.
import type { Volumes } from '../../shared/stored/display-settings';
import { createMixer, type Mixer, type Side } from './mixer';
import { CALM, type Mood } from './music-arrangement';
import { createMusicPlayer, type MusicPlayer, TICK_MS } from './music-player';
import { type SongName, SONGS } from './songs';
import { createSoundCache, type SoundCache } from './sound-cache';
import type { Cue } from './sounds';

export interface Ambience {
  readonly volumes: Volumes;
  readonly focused: boolean;
  /** Sounds are in its key, even while it is paused or turned off. */
  readonly song: SongName;
  readonly paused: boolean;
}

export interface AudioPlayer {
  /** Silent until the first call. */
  readonly set: (ambience: Ambience) => void;
  readonly play: (cue: Cue, side?: Side) => void;
  mood: Mood;
}

/** Longer than any sound. */
const IDLE_MS = 3500;
/** A sound repeated sooner than this would only be louder. */
const REPEAT_MS = 25;

interface Output extends Mixer {
  readonly context: AudioContext;
  readonly sounds: SoundCache;
  readonly songs: MusicPlayer;
}

function openOutput(): Output | null {
  try {
    const context = new AudioContext({ latencyHint: 'interactive' });
    const mixer = createMixer(context);
    const sounds = createSoundCache(context);
    requestIdleCallback(() => void sounds.fill());
    return { ...mixer, context, sounds, songs: createMusicPlayer(mixer.music) };
  } catch {
    // The game plays on in silence.
    return null;
  }
}

export function createAudio(): AudioPlayer {
  let output: Output | null | undefined;
  let ambience: Ambience | null = null;
  let ticker: number | undefined;
  let idle: number | undefined;
  const playedAt = new Map<string, number>();

  /** Starts the audio thread, which then runs while there is music and for a moment more. */
  function wake(): Output | null {
    if (output === undefined) output = openOutput();
    if (!output) return null;
    const { context } = output;
    if (context.state === 'suspended') void context.resume().catch(() => undefined);
    clearTimeout(idle);
    idle = window.setTimeout(() => ticker ?? void context.suspend().catch(() => undefined), IDLE_MS);
    return output;
  }

  const audio: AudioPlayer = {
    mood: CALM,
    set(next) {
      if (JSON.stringify(next) === JSON.stringify(ambience)) return;
      ambience = next;
      const song = next.focused && !next.paused && next.volumes.music > 0 ? next.song : null;
      const live = output || song || (next.focused && next.volumes.effects > 0) ? wake() : null;
      live?.setVolumes(next.focused ? next.volumes : { effects: 0, music: 0 });
      live?.songs.play(song);
      if (live && song) ticker ??= window.setInterval(() => live.songs.schedule(audio.mood), TICK_MS);
      else {
        clearInterval(ticker);
        ticker = undefined;
      }
    },
    play(cue, side = 'centre') {
      const [sound, , delay = 0] = cue;
      const key = [side, sound, Math.round((1000 * delay) / REPEAT_MS)].join();
      if (
        !ambience?.focused ||
        ambience.volumes.effects === 0 ||
        performance.now() - (playedAt.get(key) ?? -Infinity) < REPEAT_MS
      )
        return;
      playedAt.set(key, performance.now());
      const live = wake();
      live?.sounds.play(cue, SONGS[live.songs.heard() ?? ambience.song].key, live.effects[side]);
    },
  };
  return audio;
}
