// Every sound is a few of these voices, synthesised at run time.
import { roll, seeded } from '../../shared/rules/random';

export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** A MIDI note: 69 is the A at 440 Hz. For noise, the middle of its band. */
  readonly note: number;
  /** Semitones that it slides by as it sounds. */
  readonly bend?: number;
  readonly gain: number;
  /** In seconds: when it starts, and how long it then takes to swell, stays level and takes to die away. */
  readonly delay?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly length: number;
  /** Softens a bright wave, by cutting above this many times its pitch. */
  readonly brightness?: number;
  /** Cents that a held note comes to waver by. */
  readonly vibrato?: number;
}

const hertz = (note: number): number => 440 * 2 ** ((note - 69) / 12);
const SILENT = 0.0008;

const ATTACK = 0.004;

export const endOf = ({ delay = 0, attack = ATTACK, hold = 0, length }: Voice): number =>
  delay + attack + hold + length;

const VIBRATO_HERTZ = 5.5;
/** In seconds: a vibrato takes this long to reach its depth, and a note that is held for half as long has none. */
const VIBRATO_SWELL = 0.5;

function vibratoCurve(cents: number, seconds: number): Float32Array {
  const rate = 8 * VIBRATO_HERTZ;
  return Float32Array.from(
    { length: Math.ceil(seconds * rate) },
    (_, i) => cents * Math.min(1, i / rate / VIBRATO_SWELL) * Math.sin((i * Math.PI) / 4),
  );
}

/** The first oscillator of each shape in a context spends several ms on its wave table. */
export function prepareWaves(context: BaseAudioContext): void {
  for (const type of ['sine', 'triangle', 'square', 'sawtooth'] as const)
    new OscillatorNode(context, { type });
}

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const buffer = context.createBuffer(1, context.sampleRate >> 1, context.sampleRate);
  const random = seeded(1, 0);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => roll(random, 2001) / 1000 - 1),
    0,
  );
  noises.set(context, buffer);
  return buffer;
}

export function playVoice(output: AudioNode, time: number, voice: Voice): void {
  const { context } = output;
  const { wave, note, bend = 0, gain, delay = 0, attack = ATTACK, hold = 0, brightness, vibrato } = voice;
  const start = time + delay;
  const end = time + endOf(voice);
  const slide = (pitch: AudioParam): void => {
    pitch.setValueAtTime(hertz(note), start);
    if (bend !== 0) pitch.exponentialRampToValueAtTime(hertz(note + bend), end);
  };
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attack)
    .setValueAtTime(gain, start + attack + hold)
    .exponentialRampToValueAtTime(SILENT, end);

  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true })
      : new OscillatorNode(context, { type: wave });
  let shaped: AudioNode = source;
  if (source instanceof OscillatorNode) {
    slide(source.frequency);
    if (vibrato && hold > VIBRATO_SWELL / 2)
      source.detune.setValueCurveAtTime(vibratoCurve(vibrato, end - start), start, end - start);
    if (brightness)
      shaped = source.connect(
        new BiquadFilterNode(context, { frequency: Math.min(12_000, brightness * hertz(note)) }),
      );
  } else {
    const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.2 });
    slide(band.frequency);
    shaped = source.connect(band);
  }
  shaped.connect(envelope).connect(output);
  source.onended = (): void => envelope.disconnect();
  source.start(start);
  source.stop(end);
}
