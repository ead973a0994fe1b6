import { choose, DROP_GAP_MS, padHands, readJson, topOut } from '../support/e2e-steps';
import { expect, test, type Game } from '../support/electron';

const WELL = [0x0b, 0x0d, 0x14];

/** How many of the points down the well's fifth column the X server shows as empty, and as brightly coloured. */
async function columnOnScreen(game: Game) {
  const box = await game.page.getByRole('img', { name: 'The well' }).boundingBox();
  if (!box) throw new Error('The well is not in the page.');
  const { pixel } = await game.framebuffer();
  const points = Array.from({ length: 80 }, (_, i) =>
    pixel(box.x + box.width * 0.445, box.y + box.height * (0.17 + i / 100)),
  );
  return {
    empty: points.filter((rgb) => rgb.join() === WELL.join()).length,
    bright: points.filter((rgb) => Math.max(...rgb) > 200).length,
  };
}

test('the well and its pieces reach the X framebuffer', async ({ launch }) => {
  const game = await launch({ args: ['--seed=1'], pads: [{}] });
  await game.screen('play');
  await expect.poll(async () => (await columnOnScreen(game)).empty).toBeGreaterThan(60);
  expect((await columnOnScreen(game)).bright).toBeLessThan(10);
  for (let drops = 0; drops < 6; drops++) {
    await game.pads[0].tap('up');
    await game.page.waitForTimeout(DROP_GAP_MS);
  }
  await expect.poll(async () => (await columnOnScreen(game)).bright).toBeGreaterThan(20);
});

for (const scale of [1, 1.5]) {
  test(`the canvas has one pixel for each device pixel at ${scale}x`, async ({ launch }) => {
    const game = await launch({ args: ['--seed=1', `--force-device-scale-factor=${scale}`] });
    for (const [width, height] of [
      [800, 600],
      [1100, 680],
    ]) {
      await game.resize(width, height);
      const error = () =>
        game.page.locator('canvas.well').evaluate((canvas: HTMLCanvasElement) => {
          const box = canvas.getBoundingClientRect();
          const inside = box.top >= 0 && box.bottom <= innerHeight;
          return inside ? Math.abs(canvas.height - box.height * devicePixelRatio) : Infinity;
        });
      await expect.poll(error).toBeLessThan(1);
    }
  });
}

test('losing focus pauses, the figures stay in the page, and a countdown comes before play resumes', async ({
  launch,
}) => {
  const game = await launch({ args: ['--rules=modern'], pads: [{}] });
  await game.screen('play');
  await game.pads[0].tap('up');
  await game.blur();
  await game.screen('paused');
  const time = await game.stat('time');
  await game.pads[0].tap('start', 'up');
  await game.page.waitForTimeout(300);
  await game.screen('paused');
  expect([await game.stat('time'), await game.stat('pieces')]).toEqual([time, '1']);
  await game.focus();
  await game.pads[0].tap('start');
  await game.screen('countdown');
  await game.screen('play');
});

test('a game started by flags is recorded, with its seed marked', async ({ launch, dataDir }) => {
  const game = await launch({ args: ['--mode=marathon', '--seed=42'], pads: [{}] });
  const hands = padHands(game.pads[0]);
  await topOut(game, hands);
  expect((await readJson(dataDir, 'scores.json')).games).toMatchObject([{ seed: 42, seedChosen: true }]);
  await choose(game, hands, 'Details', 'Records');
  await expect(game.page.locator('.table .row')).toContainText('Seed 42');
});

test('holding retry starts the game afresh', async ({ launch }) => {
  const game = await launch({ args: ['--seed=1'] });
  await game.screen('play');
  await game.keys.tap('space', 'r');
  await expect.poll(() => game.stat('pieces')).toBe('1');
  await game.keys.down('r');
  await game.screen('countdown');
  expect(await game.stat('pieces')).toBe('0');
});
