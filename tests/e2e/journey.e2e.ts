import { QUIET_MS } from '../../renderer/play/input-guard';
import { choose, padHands, readJson, topOut } from '../support/e2e-steps';
import { expect, test } from '../support/electron';
import { layoutFaults } from '../support/layout-check';

test('a pad passes the first stage, fails and restarts the second, and keeps its stars through a kill', async ({
  launch,
  dataDir,
}) => {
  const game = await launch({ pads: [{}] });
  const { page } = game;
  const [pad] = game.pads;
  const hands = padHands(pad);
  const see = async (screen: string) => {
    await game.screen(screen);
    await page.waitForTimeout(QUIET_MS);
    expect(await layoutFaults(page), screen).toEqual([]);
  };
  await choose(game, hands, 'Journey');
  await see('journey');
  await hands.tap('confirm');
  await see('play');
  await expect(page.locator('.piece-prompts p')).toHaveText(['Move left', 'Move right']);
  for (const [placed, side] of (['left', 'right', 'left', 'right'] as const).entries()) {
    await pad.tap(side, side, side, side, 'up');
    await expect(page.locator('[data-stat=pieces]')).toHaveText(String(placed + 1));
    await page.waitForTimeout(600);
  }
  await see('results');
  await expect(page.getByRole('img', { name: '3 stars' })).toBeVisible();
  await hands.tap('confirm');
  await game.screen('journey');
  await hands.tap('confirm');
  await topOut(game, hands);
  await see('results');
  await hands.tap('confirm');
  await game.screen('play');
  await expect(page.locator('[data-stat=piecesLeft]')).toHaveText('10');
  await expect.poll(async () => (await readJson(dataDir, 'scores.json'))?.journey).toHaveLength(1);
  await game.kill();
  const again = await launch();
  await expect(again.page.getByRole('button', { name: /^Journey/ })).toContainText('3 of 108 stars');
});
