// A sound takes up to fifty audio nodes to make. After its first time it is played from a recording, which takes one.
import { rungOf, voicesOf, type Cue } from './sounds';
import { endOf, sing, type Voice } from './synth';

function record(voices: readonly Voice[], rate: number): Promise<AudioBuffer> {
  const studio = new OfflineAudioContext(1, Math.ceil(rate * Math.max(...voices.map(endOf))), rate);
  for (const voice of voices) sing(studio.destination, 0, voice);
  return studio.startRendering();
}

export function createBank(): (cue: Cue, output: AudioNode) => void {
  /** Null while it is being made. */
  const recordings = new Map<string, AudioBuffer | null>();
  return (cue, output) => {
    const { context } = output;
    const key = [cue[0], rungOf(cue)].join();
    const buffer = recordings.get(key);
    if (buffer) {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(output);
      source.start();
      return;
    }
    const voices = voicesOf(cue);
    for (const voice of voices) sing(output, context.currentTime, voice);
    if (recordings.has(key)) return;
    recordings.set(key, null);
    requestIdleCallback(
      () => void record(voices, context.sampleRate).then((made) => recordings.set(key, made)),
    );
  };
}
