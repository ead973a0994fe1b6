// A sound takes up to fifty audio nodes to make, and one to play from a recording. All are recorded together, since
// each new context spends several ms on its wave tables. The higher rungs of those that climb are made as needed.
import { SOUNDS, voicesOf, type Cue, type Sound } from './sounds';
import { endOf, sing } from './synth';

interface Tape {
  readonly buffer: AudioBuffer;
  /** In seconds. */
  readonly takes: ReadonlyMap<Sound, { readonly start: number; readonly length: number }>;
}

async function record(rate: number): Promise<Tape> {
  let end = 0;
  const takes = new Map(
    (Object.keys(SOUNDS) as Sound[]).map((sound) => {
      const take = { start: end, length: Math.max(...voicesOf([sound]).map(endOf)) };
      // On a whole sample, with some to spare.
      end = Math.ceil((end + take.length + 0.01) * rate) / rate;
      return [sound, take];
    }),
  );
  const studio = new OfflineAudioContext(1, Math.ceil(rate * end), rate);
  for (const [sound, { start }] of takes)
    for (const voice of voicesOf([sound])) sing(studio.destination, start, voice);
  return { buffer: await studio.startRendering(), takes };
}

/** Returns how to play a sound into one of the context's nodes. */
export function createBank(context: AudioContext): (cue: Cue, output: AudioNode) => void {
  let tape: Tape | null = null;
  requestIdleCallback(() => void record(context.sampleRate).then((made) => (tape = made)));
  return (cue, output) => {
    const [sound, rung = 0] = cue;
    const take = rung === 0 && tape?.takes.get(sound);
    if (!take) {
      for (const voice of voicesOf(cue)) sing(output, context.currentTime, voice);
      return;
    }
    const source = new AudioBufferSourceNode(context, { buffer: tape?.buffer });
    source.connect(output);
    source.start(0, take.start, take.length);
  };
}
