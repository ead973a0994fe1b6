import { createMixer, type Mixer, type Side } from '../../renderer/feedback/mixer';
import { CALM, type Mood, stepSeconds, voicesAt } from '../../renderer/feedback/music-arrangement';
import { createMusicPlayer, TICK_MS } from '../../renderer/feedback/music-player';
import { barsOf } from '../../renderer/feedback/song';
import { type SongName, SONGS } from '../../renderer/feedback/songs';
import { createSoundCache } from '../../renderer/feedback/sound-cache';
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
    level: Math.sqrt(seconds.reduce((sum, second) => sum + second * second, 0) / seconds.length),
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

/** A bar from each section, in the order of the form. */
function excerptOf(name: SongName) {
  const song = SONGS[name];
  return song.form.split(' ').flatMap((form) => barsOf({ ...song, form }).slice(0, 1));
}

function playSong({ music }: Mixer, name: SongName, mood: Mood, second: number, bars = excerptOf(name)) {
  const [song, step] = [SONGS[name], stepSeconds(SONGS[name], mood)];
  for (let position = Math.ceil(second / step); position * step < second + 1; position++)
    for (const voice of voicesAt(song, bars, position, mood)) playVoice(music, position * step, voice);
}

export const sound = (cue: Cue, side: Side = 'centre', volumes = USUAL) =>
  render(1, volumes, ({ effects }) => voicesOf(cue).forEach((voice) => playVoice(effects[side], 0, voice)));

export const everySound = () => Promise.all(EVERY.map(async (name) => [name, await sound([name])]));

export function song(name: SongName, mood: Mood, volumes = USUAL) {
  const bars = excerptOf(name);
  const seconds = bars.length * SONGS[name].stepsPerBar * stepSeconds(SONGS[name], mood);
  return render(seconds, volumes, (mixer, second) => playSong(mixer, name, mood, second, bars));
}

/** The sharpest corner in a wave. A click is far sharper than any note. */
const sharpness = (samples: Float32Array) =>
  samples.reduce(
    (most, sample, i) => (i < 2 ? 0 : Math.max(most, Math.abs(sample - 2 * samples[i - 1] + samples[i - 2]))),
    0,
  );

/** Runs the game's own player, and asks it for each song at its time. Says when each came to be heard. */
export async function playlist(seconds: number, requests: [time: number, song: SongName | null][]) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  const player = createMusicPlayer(context.destination);
  const changes: [number, SongName | null][] = [];
  for (let ms = 0; ms < 1000 * seconds; ms += TICK_MS)
    void context.suspend(ms / 1000).then(() => {
      for (const [time, name] of requests) if (1000 * time === ms) player.play(name);
      player.schedule(CALM);
      if (player.heard() !== changes.at(-1)?.[1]) changes.push([ms / 1000, player.heard()]);
      return context.resume();
    });
  const samples = (await context.startRendering()).getChannelData(0);
  return { changes, sharpness: sharpness(samples), last: Math.max(...samples.subarray(-1000).map(Math.abs)) };
}

/** The frequency and the length of a sound in a song's key, from the recording or synthesised. */
export async function inKey(cue: Cue, name: SongName, recorded: boolean) {
  const context = new OfflineAudioContext(1, RATE, RATE);
  const cache = createSoundCache(context);
  if (recorded) await cache.fill();
  cache.play(cue, SONGS[name].key, context.destination);
  const samples = (await context.startRendering()).getChannelData(0);
  const rises = [...samples.keys()].filter((i) => i > 0 && samples[i] > 0 && samples[i - 1] < 0).slice(0, 5);
  return {
    hertz: (4 * RATE) / (rises[4] - rises[0]),
    seconds: samples.findLastIndex((sample) => sample !== 0) / RATE,
  };
}

/** Every sound at once from both seats, twice a second, over the busiest music, all at full volume. */
export const din = () =>
  render(2, { effects: 10, music: 10 }, (mixer, second) => {
    playSong(mixer, 'volcano', { heat: 20, danger: true }, second);
    for (const side of Object.values(mixer.effects))
      for (const voice of EVERY.flatMap((name) => voicesOf([name])))
        for (const time of [second, second + 0.5]) playVoice(side, time, voice);
  });
