import { SONGS } from '../../renderer/feedback/songs';
import type { Heard, inKey, playlist } from '../in-page/audio';
import { loudness, tapAudio } from '../support/audio-tap';
import { choose, padHands, writeSettings } from '../support/e2e-steps';
import { expect, type Game, test } from '../support/electron';
import { loadProbe } from '../support/in-page';

const CALM = { heat: 0, danger: false };

test('rendered offline, every sound is audible and its own, chains climb, seats are panned, and nothing clips', async ({
  launch,
}) => {
  const probe = await loadProbe((await launch()).page, 'audio');
  const sounds = await probe<[string, Heard][]>('everySound');
  for (const [name, { peak }] of sounds) expect(peak, name).toBeGreaterThan(0.025);
  expect(new Set(sounds.map(([, { peak, pitch }]) => `${peak} ${pitch}`)).size).toBe(sounds.length);
  for (const name of ['chain', 'clear']) {
    const pitches = await Promise.all(
      [0, 2, 4, 6].map(async (rung) => (await probe<Heard>('sound', [name, rung])).pitch),
    );
    expect(pitches, name).toEqual([...new Set(pitches)].sort((a, b) => a - b));
  }
  const blasts = await Promise.all(
    [0, 4, 8, 12].map((strength) => probe<Heard>('sound', ['blast', strength])),
  );
  const loudnesses = [await probe<Heard>('sound', ['clear']), ...blasts].map(({ loudest }) => loudest);
  expect(loudnesses, 'explosions grow').toEqual([...new Set(loudnesses)].sort((a, b) => a - b));
  const { left, right } = await probe<Heard>('sound', ['quad'], 'left');
  expect(left).toBeGreaterThan(2 * right);
  expect((await probe<Heard>('sound', ['quad'], 'centre', { effects: 0, music: 10 })).peak).toBe(0);
  const { peak } = await probe<Heard>('din');
  expect([peak > 0.5, peak < 0.95]).toEqual([true, true]);
});

test('rendered offline, the songs are equally loud, audible in every section, and swell without clipping', async ({
  launch,
}) => {
  const probe = await loadProbe((await launch()).page, 'audio');
  const levels: number[] = [];
  for (const name of Object.keys(SONGS)) {
    const calm = await probe<Heard>('song', name, CALM);
    const loud = await probe<Heard>('song', name, { heat: 14, danger: true }, { effects: 0, music: 10 });
    expect(
      [calm.quietest > 0.003, calm.peak < 0.5, loud.peak < 0.9],
      `${name} ${JSON.stringify([calm, loud])}`,
    ).toEqual([true, true, true]);
    levels.push(20 * Math.log10(calm.level));
  }
  expect(Math.max(...levels) - Math.min(...levels), `decibels: ${levels.join()}`).toBeLessThan(2);
  expect((await probe<Heard>('song', 'lantern', CALM, { effects: 10, music: 0 })).peak).toBe(0);
});

test('rendered offline, songs change at a bar line or fade, with no click, and recorded sounds follow the key', async ({
  launch,
}) => {
  const probe = await loadProbe((await launch()).page, 'audio');
  const play = (seconds: number, ...requests: unknown[]) =>
    probe<Awaited<ReturnType<typeof playlist>>>('playlist', seconds, requests);
  // A bar of the first lasts 3.41 s.
  const changed = await play(6, [0, 'aurora'], [1, 'downstream'], [2, 'forest'], [5, null]);
  expect(changed.changes).toEqual([
    [0, 'aurora'],
    [3.5, 'forest'],
    [5, null],
  ]);
  expect(changed.last).toBeLessThan(0.0001);
  // Neither of these starts with a drum, which would hide a click.
  const faded = await play(
    6,
    [0, 'lantern'],
    [1, 'aurora'],
    [2, null],
    [3, 'aurora'],
    [4, 'lantern'],
    [5, null],
  );
  expect(faded.changes.map(([time]) => time)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(faded.sharpness).toBeLessThan(1.2 * (await play(3, [0, 'aurora'])).sharpness);

  // Middle C, moved up to E flat and down to A flat.
  for (const [name, hertz] of [
    ['dusk', 311.1],
    ['city', 207.7],
  ] as const) {
    const heard = (sound: string, recorded: boolean) =>
      probe<Awaited<ReturnType<typeof inKey>>>('inKey', [sound], name, recorded);
    for (const recorded of [true, false])
      expect((await heard('softDrop', recorded)).hertz / hertz).toBeCloseTo(1, 1.7);
    // A transposed recording is played whole, and stops short of the next one.
    const stretch = (await heard('go', true)).seconds / (await heard('go', false)).seconds;
    expect(stretch).toBeCloseTo(261.6 / hertz, 1.7);
  }
});

async function expectSound(game: Game, heard: boolean) {
  if (!heard) await game.page.waitForTimeout(1500);
  if (heard) await expect.poll(() => loudness(game.page)).toBeGreaterThan(0.005);
  else expect(await loudness(game.page)).toBeLessThan(0.002);
}

test('music plays in menus and in play, but not while paused, unfocused or turned down', async ({
  launch,
  dataDir,
}) => {
  await writeSettings(dataDir, { volumes: { effects: 0, music: 1 } });
  const game = await launch({ pads: [{}], prelude: tapAudio });
  const hands = padHands(game.pads[0]);
  await choose(game, hands, 'Settings', 'Sound');
  await hands.tap('down', 'left');
  await expectSound(game, false);
  await hands.tap(...Array(6).fill('right'));
  await expectSound(game, true);
  await game.blur();
  await expectSound(game, false);
  await game.focus();
  await hands.tap('back', 'back');
  await choose(game, hands, 'Play', 'Marathon');
  await game.screen('play');
  await expectSound(game, true);
  await game.pads[0].tap('start');
  await expectSound(game, false);
});

test('with the music off, an action is heard in the key of the scene, and then there is silence', async ({
  launch,
  dataDir,
}) => {
  await writeSettings(dataDir, { volumes: { effects: 7, music: 0 } });
  const game = await launch({ pads: [{}], prelude: tapAudio });
  await choose(game, padHands(game.pads[0]), 'Practice', 'Start');
  await expectSound(game, false);
  const turnAndListen = () => game.pads[0].tap('east').then(() => loudness(game.page));
  await expect.poll(turnAndListen, { intervals: [50] }).toBeGreaterThan(0.005);
  await game.page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode, ...when) {
      document.body.dataset.cents = String(this.detune.value);
      start.apply(this, when);
    };
  });
  // Practice is in the forest, whose song is in D.
  const turnAndRead = () => game.pads[0].tap('east').then(() => game.page.getAttribute('body', 'data-cents'));
  await expect.poll(turnAndRead).toBe('200');
  await expectSound(game, false);
});

test('the game plays on when audio cannot be opened at all', async ({ launch }) => {
  const game = await launch({
    pads: [{}],
    prelude: () => void Reflect.deleteProperty(globalThis, 'AudioContext'),
  });
  await game.pads[0].tap('south', 'south');
  await game.screen('play');
  await game.pads[0].tap('up');
  await expect.poll(() => game.stat('pieces')).toBe('1');
});
