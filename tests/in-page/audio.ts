import { createMixer, type Mixer, type Side } from '../../renderer/feedback/mixer';
import { barsOf, type Mood, stepSeconds, voicesAt } from '../../renderer/feedback/music-arrangement';
import { type SongName, SONGS } from '../../renderer/feedback/songs';
import { type Cue, type Sound, SOUNDS, voicesOf } from '../../renderer/feedback/sounds';
import { playVoice } from '../../renderer/feedback/synth';
import type { Volumes } from '../../shared/stored/display-settings';

const RATE = 32_000;
const USUAL = { effects: 7, music: 5 };
const EVERY = Object.keys(SOUNDS) as Sound[];

export type Heard = ReturnType<typeof measure>;

function measure(buffer: AudioBuffer) {
  const channels = [0, 1].map((channel) => buffer.getChannelData(channel));
  const [left, right] = channels.map((samples) =>
    samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
  );
  const [samples] = channels;
  const loudness = (from: number) =>
    Math.sqrt(samples.subarray(from, from + RATE).reduce((sum, sample) => sum + sample * sample, 0) / RATE);
  const seconds = Array.from({ length: Math.floor(samples.length / RATE) }, (_, second) =>
    loudness(second * RATE),
  );
  // Upward crossings in the first tenth of a second, which rise with pitch.
  const pitch = samples
    .subarray(1, RATE / 10)
    .filter((sample, index) => sample > 0 && samples[index] <= 0).length;
  return {
    left,
    right,
    peak: Math.max(left, right),
    quietest: Math.min(...seconds),
    loudest: Math.max(...seconds),
    pitch,
  };
}

/** `fill` is called for each second as it comes, so that few voices wait at once. */
async function render(seconds: number, volumes: Volumes, fill: (mixer: Mixer, second: number) => void) {
  const context = new OfflineAudioContext(2, Math.ceil(seconds) * RATE, RATE);
  const mixer = createMixer(context);
  mixer.setVolumes(volumes);
  fill(mixer, 0);
  for (let second = 1; second < seconds; second++)
    void context.suspend(second - 0.1).then(() => (fill(mixer, second), context.resume()));
  return measure(await context.startRendering());
}

function playSong({ music }: Mixer, name: SongName, mood: Mood, second: number) {
  const [song, step] = [SONGS[name], stepSeconds(SONGS[name], mood)];
  for (let position = Math.ceil(second / step); position * step < second + 1; position++)
    for (const voice of voicesAt(song, barsOf(song), position, mood))
      playVoice(music, position * step, voice);
}

export const sound = (cue: Cue, side: Side = 'centre', volumes = USUAL) =>
  render(1, volumes, ({ effects }) => voicesOf(cue).forEach((voice) => playVoice(effects[side], 0, voice)));

export const everySound = () => Promise.all(EVERY.map(async (name) => [name, await sound([name])]));

export const song = (
  name: SongName,
  mood: Mood,
  volumes = USUAL,
  seconds = barsOf(SONGS[name]).length * 8 * stepSeconds(SONGS[name], mood),
) => render(seconds, volumes, (mixer, second) => playSong(mixer, name, mood, second));

/** Every sound at once from both seats, twice a second, over the busiest music, all at full volume. */
export const din = () =>
  render(2, { effects: 10, music: 10 }, (mixer, second) => {
    playSong(mixer, 'clockwork', { heat: 20, danger: true }, second);
    for (const side of Object.values(mixer.effects))
      for (const voice of EVERY.flatMap((name) => voicesOf([name])))
        for (const time of [second, second + 0.5]) playVoice(side, time, voice);
  });
