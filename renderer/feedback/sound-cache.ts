// A sound takes up to fifty audio nodes to synthesise, and one to play from a buffer. All are rendered together, since
// each new context spends several ms on its wave tables. Higher-pitched variants are synthesised as needed.
// The one recording serves every key, played faster or slower, so a change of song renders nothing.
import type { Key } from './keys';
import { type Cue, semitonesFor, type Sound, SOUNDS, voicesOf } from './sounds';
import { endOf, playVoice, prepareWaves } from './synth';

interface SoundBuffer {
  readonly buffer: AudioBuffer;
  /** In seconds. */
  readonly clips: ReadonlyMap<Sound, { readonly start: number; readonly length: number }>;
}

async function record(rate: number): Promise<SoundBuffer> {
  let end = 0;
  const clips = new Map(
    (Object.keys(SOUNDS) as Sound[]).map((sound) => {
      const clip = { start: end, length: Math.max(...voicesOf([sound]).map(endOf)) };
      // Aligned to a whole sample, with some padding.
      end = Math.ceil((end + clip.length + 0.01) * rate) / rate;
      return [sound, clip];
    }),
  );
  const offline = new OfflineAudioContext(1, Math.ceil(rate * end), rate);
  for (const [sound, { start }] of clips)
    for (const voice of voicesOf([sound])) playVoice(offline.destination, start, voice);
  return { buffer: await offline.startRendering(), clips };
}

export interface SoundCache {
  /** Until this is done, every sound is synthesised as it is played. */
  readonly fill: () => Promise<void>;
  readonly play: (cue: Cue, key: Key, output: AudioNode) => void;
}

export function createSoundCache(context: BaseAudioContext): SoundCache {
  let recorded: SoundBuffer | null = null;
  return {
    async fill() {
      prepareWaves(context);
      recorded = await record(context.sampleRate);
    },
    play(cue, key, output) {
      const [sound, pitchStep = 0, delay = 0] = cue;
      const time = context.currentTime + delay;
      const clip = pitchStep === 0 && recorded?.clips.get(sound);
      if (!clip) {
        for (const voice of voicesOf(cue, key)) playVoice(output, time, voice);
        return;
      }
      const detune = 100 * semitonesFor(sound, key);
      const source = new AudioBufferSourceNode(context, { buffer: recorded?.buffer, detune });
      source.connect(output);
      source.start(time, clip.start, clip.length);
    },
  };
}
