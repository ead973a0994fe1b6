// Plays sound and music. The audio thread is stopped whenever nothing is playing.
import type { Volumes } from '../../shared/stored/display-settings';
import { createMixer, type Mixer, type Side } from './mixer';
import { barsOf, CALM, type Mood, stepSeconds, voicesAt } from './music-arrangement';
import { type SongName, SONGS } from './songs';
import { createSoundCache } from './sound-cache';
import type { Cue } from './sounds';
import { playVoice } from './synth';

export interface Ambience {
  readonly volumes: Volumes;
  readonly focused: boolean;
  readonly song: SongName | null;
}

export interface AudioPlayer {
  /** Silent until the first call. A song resumes where it stopped, unless another has played since. */
  readonly set: (ambience: Ambience) => void;
  readonly play: (cue: Cue, side?: Side) => void;
  mood: Mood;
}

/** In seconds: how far ahead music is scheduled, and how often. */
const AHEAD = 0.3;
const TICK_MS = 100;
/** Longer than any sound. */
const IDLE_MS = 2500;
/** A sound repeated sooner than this would only be louder. */
const REPEAT_MS = 25;

interface Output extends Mixer {
  readonly context: AudioContext;
  readonly sound: (cue: Cue, output: AudioNode) => void;
}

function openOutput(): Output | null {
  try {
    const context = new AudioContext({ latencyHint: 'interactive' });
    return { ...createMixer(context), context, sound: createSoundCache(context) };
  } catch {
    // The game plays on in silence.
    return null;
  }
}

/** Plays from `cursor.position` on, and returns how to fade it out. */
function startSong(
  { context, music }: Output,
  name: SongName,
  cursor: { position: number },
  mood: () => Mood,
): () => void {
  const song = SONGS[name];
  const bars = barsOf(song);
  const fader = new GainNode(context);
  fader.connect(music);
  let next = 0;
  const timer = setInterval(() => {
    for (
      next = Math.max(next, context.currentTime + 0.02);
      next < context.currentTime + AHEAD;
      next += stepSeconds(song, mood())
    )
      for (const voice of voicesAt(song, bars, cursor.position++, mood())) playVoice(fader, next, voice);
  }, TICK_MS);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, 0.04);
    setTimeout(() => fader.disconnect(), 1000 * AHEAD);
  };
}

export function createAudio(): AudioPlayer {
  let output: Output | null | undefined;
  let ambience: Ambience | null = null;
  let cursor = { song: null as SongName | null, position: 0 };
  let stopSong: (() => void) | null = null;
  let idle: number | undefined;
  const playedAt = new Map<string, number>();

  /** Starts the audio thread, which then runs while there is music and for a moment more. */
  function wake(): Output | null {
    if (output === undefined) output = openOutput();
    if (!output) return null;
    const { context } = output;
    if (context.state === 'suspended') void context.resume().catch(() => undefined);
    clearTimeout(idle);
    idle = window.setTimeout(() => stopSong ?? void context.suspend().catch(() => undefined), IDLE_MS);
    return output;
  }

  const audio: AudioPlayer = {
    mood: CALM,
    set(next) {
      if (JSON.stringify(next) === JSON.stringify(ambience)) return;
      ambience = next;
      const song = next.focused && next.volumes.music > 0 ? next.song : null;
      const live = output || song || (next.focused && next.volumes.effects > 0) ? wake() : null;
      live?.setVolumes(next.focused ? next.volumes : { effects: 0, music: 0 });
      if (stopSong && song === cursor.song) return;
      stopSong?.();
      if (song && song !== cursor.song) cursor = { song, position: 0 };
      stopSong = live && song ? startSong(live, song, cursor, () => audio.mood) : null;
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
      live?.sound(cue, live.effects[side]);
    },
  };
  return audio;
}
