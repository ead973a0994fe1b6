import { sceneById } from '../../shared/content/scenes';
import { choose, padHands, stepTo } from '../support/e2e-steps';
import { expect, test } from '../support/electron';

test('a mode’s scene reaches the screen, and the setting replaces it', async ({ launch }) => {
  const game = await launch({ args: ['--mode=sprint', '--seed=1'], pads: [{}] });
  const hands = padHands(game.pads[0]);
  const shown = () =>
    game.page.locator('[data-scene]').evaluateAll((scenes) => scenes.map(({ dataset }) => dataset.scene));
  await game.screen('play');
  await expect.poll(shown).toEqual(['sea']);
  const { disc } = sceneById('sea');
  const [width, height] = await game.page.evaluate(() => [innerWidth, innerHeight]);
  const middleOfSun = async () =>
    (await game.framebuffer()).pixel(width / 2 + (disc.x * height) / 100, (disc.y * height) / 100);
  await expect.poll(async () => `#${Buffer.from(await middleOfSun()).toString('hex')}`).toBe(disc.colour);

  await game.pads[0].tap('up', 'start');
  await choose(game, hands, 'Settings', 'Display');
  await choose(game, hands, 'City');
  await expect.poll(shown).toEqual(['city']);
  await stepTo(game, hands, 'Motion', 'Reduced');
  await choose(game, hands, 'Plain');
  await expect.poll(shown).toEqual(['plain']);
});
