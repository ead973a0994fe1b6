// A sound takes up to fifty audio nodes to synthesise, and one to play from a buffer. All are rendered together, since
// each new context spends several ms on its wave tables. Higher-pitched variants are synthesised as needed.
import { type Cue, type Sound, SOUNDS, voicesOf } from './sounds';
import { endOf, playVoice } from './synth';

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

/** Returns how to play a sound into one of the context's nodes. */
export function createSoundCache(context: AudioContext): (cue: Cue, output: AudioNode) => void {
  let recorded: SoundBuffer | null = null;
  requestIdleCallback(() => void record(context.sampleRate).then((made) => (recorded = made)));
  return (cue, output) => {
    const [sound, pitchStep = 0, delay = 0] = cue;
    const time = context.currentTime + delay;
    const clip = pitchStep === 0 && recorded?.clips.get(sound);
    if (!clip) {
      for (const voice of voicesOf(cue)) playVoice(output, time, voice);
      return;
    }
    const source = new AudioBufferSourceNode(context, { buffer: recorded?.buffer });
    source.connect(output);
    source.start(time, clip.start, clip.length);
  };
}
