import type { Page } from '@playwright/test';
import { choose, DROP_GAP_MS, padHands, readJson } from '../support/e2e-steps';
import { expect, test } from '../support/electron';

/** Fixes what `new Date()` gives. Playwright's clock would also replace the timers by which pads are read. */
const setClock = (page: Page, time: string) =>
  page.evaluate((fixed) => {
    window.Date = new Proxy(Date, {
      construct: (target, args) => Reflect.construct(target, args.length > 0 ? args : [fixed]),
    });
  }, time);

test('Zen’s well is there after a kill, and the Daily is copied and changes at midnight', async ({
  launch,
  dataDir,
}) => {
  const first = await launch({ args: ['--mode=zen'], pads: [{}] });
  await first.screen('play');
  for (let piece = 0; piece < 3; piece++) {
    await first.pads[0].tap('up');
    await first.page.waitForTimeout(DROP_GAP_MS);
  }
  const cells = async () => {
    const scores = await readJson(dataDir, 'scores.json');
    return scores?.zen[0]?.position.rows.flat().filter(Boolean).length;
  };
  await expect.poll(cells).toBe(12);
  await first.kill();

  const game = await launch({ args: ['--mode=zen'], pads: [{}] });
  const { page } = game;
  const [pad] = game.pads;
  const hands = padHands(pad);
  await game.screen('play');
  await pad.tap('up', 'start');
  await expect.poll(cells).toBe(16);

  await setClock(page, '2027-01-07T23:59');
  await choose(game, hands, 'Main menu', 'Play', 'Daily');
  await game.screen('play');
  await pad.tap('up', 'start');
  await choose(game, hands, 'End game', 'Copy result');
  await expect
    .poll(() => game.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^Tumblewell Daily 2027-01-07 · Ultra · 2 minutes · Modern · \d+ · 1 try$/);
  await choose(game, hands, 'Main menu', 'Play');
  const note = page.locator('.picture-card:focus .note');
  await expect(note).toHaveText(/^\d+$/);
  await setClock(page, '2027-01-08T00:00');
  await expect(note).toHaveText('New today');
  await pad.tap('west', 'left');
  await expect(page.locator('.day-card .tries')).toHaveText('1 try');
});
