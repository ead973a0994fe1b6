import { LOUDEST, type Volumes } from '../../shared/stored/display-settings';

export type Side = 'left' | 'centre' | 'right';

export interface Mixer {
  readonly effects: Readonly<Record<Side, AudioNode>>;
  readonly music: AudioNode;
  readonly setVolumes: (volumes: Volumes) => void;
}

/** The limiter accepts input up to this many times full scale, and never outputs more than `CEILING`. */
const HEADROOM = 4;
const CEILING = 0.92;
const PAN = 0.6;

/** Leaves quiet sound alone and rounds off loud peaks. A compressor would add 6 ms of delay, and can still clip. */
function limiter(context: BaseAudioContext): AudioNode {
  const curve = Float32Array.from(
    { length: 2049 },
    (_, i) => CEILING * Math.tanh((HEADROOM * (i / 1024 - 1)) / CEILING),
  );
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}

/** A soft echo that gives the music a little reverb. */
function addEcho(from: AudioNode, to: AudioNode): void {
  const { context } = from;
  const delay = new DelayNode(context, { delayTime: 0.27 });
  const damped = from
    .connect(delay)
    .connect(new BiquadFilterNode(context, { frequency: 2200 }))
    .connect(new GainNode(context, { gain: 0.24 }));
  damped.connect(delay);
  damped.connect(to);
}

export function createMixer(context: BaseAudioContext): Mixer {
  const output = limiter(context);
  const [effects, musicVolume, music] = [new GainNode(context), new GainNode(context), new GainNode(context)];
  for (const bus of [effects, musicVolume]) bus.connect(output);
  music.connect(musicVolume);
  addEcho(music, musicVolume);
  const panned = (pan: number): AudioNode => {
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(effects);
    return panner;
  };
  return {
    music,
    effects: { left: panned(-PAN), centre: panned(0), right: panned(PAN) },
    setVolumes(volumes) {
      effects.gain.value = (volumes.effects / LOUDEST) ** 1.5 * 1.4;
      musicVolume.gain.value = (volumes.music / LOUDEST) ** 1.5;
    },
  };
}
