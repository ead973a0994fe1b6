import { QUIET_MS } from '../../renderer/play/input-guard';
import {
  choose,
  DROP_GAP_MS,
  keyHands,
  padHands,
  readJson,
  screenName,
  stepTo,
  writeSettings,
} from '../support/e2e-steps';
import { expect, type Game, type Pad, test } from '../support/electron';
import { pieceColumn } from '../support/well-pixels';

/** Bo drops with a trigger, and not with up. */
const PROFILES = [
  { id: 'ana', name: 'Ana' },
  { id: 'bo', name: 'Bo', bindings: { 'Xbox 360 Controller (XInput STANDARD GAMEPAD)': { hard: ['r2'] } } },
];

const pieces = ({ page }: Game) => page.locator('[data-stat=pieces]').allTextContents();

async function loseRound(game: Game, pad: Pad, button: 'up' | 'r2') {
  await expect(game.page.locator('.banner')).toHaveCount(0);
  while ((await game.page.locator('.banner').count()) === 0 && (await screenName(game)) === 'play') {
    await pad.tap(button);
    await game.page.waitForTimeout(DROP_GAP_MS);
  }
}

test('two identical pads play a whole match, reconnecting in the other order on the way', async ({
  launch,
  dataDir,
}) => {
  await writeSettings(dataDir, { version: 2, profiles: PROFILES });
  const game = await launch({ pads: [{}, {}] });
  const [ana, bo] = game.pads;
  await choose(game, padHands(ana), 'Versus', 'Two players');
  for (const pad of [ana, bo]) await pad.tap('south');
  await expect(game.page.locator('.seat .name')).toHaveText(['Ana', 'Bo']);
  await ana.tap('start');
  await game.screen('play');
  await loseRound(game, ana, 'up');
  await expect(game.page.locator('.banner.round b')).toHaveText(['Round lost', 'Round won']);
  await bo.tap('start', 'start');
  expect(await screenName(game), 'the break needs no second countdown').toBe('play');
  await expect(game.page.locator('.banner')).toHaveCount(0);

  await bo.unplug();
  await expect(game.page.locator('.paused .reason')).toHaveText('Bo’s controller was disconnected.');
  await ana.unplug();
  await bo.plug(0);
  await ana.plug(1);
  await bo.tap('start', 'right', 'start');
  await game.screen('paused');
  await expect(game.page.locator('.claim')).toContainText(['Ana']);
  await ana.tap('left', 'start');
  await game.screen('play');
  const before = await pieces(game);
  await bo.tap('up', 'r2');
  await expect.poll(() => pieces(game)).toEqual([before[0], String(Number(before[1]) + 1)]);

  await loseRound(game, bo, 'r2');
  await loseRound(game, ana, 'up');
  await expect(game.page.locator('.results h1')).toHaveText('Bo wins');
  await expect(game.page.locator('.duel .rounds td')).toHaveText(['1', '2']);
  await expect(game.page.locator('.duel .tally td')).toHaveText(['0', '1']);
  expect((await readJson(dataDir, 'scores.json')).duels).toHaveLength(1);
  await game.page.waitForTimeout(QUIET_MS);
  await bo.tap('south');
  await game.screen('countdown');
  await game.close();

  const again = await launch({ pads: [{}] });
  await choose(again, padHands(again.pads[0]), 'Versus', 'Two players');
  await again.pads[0].tap('south');
  await again.keys.tap('Return');
  await expect(again.page.locator('.seat .wins')).toHaveText(['0 won', '1 won']);
});

test('two share a keyboard, each with their own keys', async ({ launch }) => {
  const game = await launch();
  const hands = keyHands(game);
  await choose(game, hands, 'Versus', 'Two players', 'Join with the keyboard', 'Share the keyboard');
  await choose(game, hands, 'Rules', 'Cascade');
  await stepTo(game, hands, 'Right handicap', '2 rows');
  await choose(game, hands, 'Start');
  await game.screen('play');
  const column = await pieceColumn(game);
  await game.keys.tap('a', 'Right', 'Right');
  await expect
    .poll(async () => [await pieceColumn(game, 0), await pieceColumn(game, 1)])
    .toEqual([column - 1, column + 2]);
  await game.keys.tap('w');
  await expect.poll(() => pieces(game)).toEqual(['1', '0']);
});

test('a paused match opens the settings of whoever asks, and an empty seat can share the keyboard', async ({
  launch,
  dataDir,
}) => {
  await writeSettings(dataDir, { version: 2, profiles: PROFILES });
  const game = await launch({ pads: [{}] });
  const [bo] = game.pads;
  const [keys, whose] = [keyHands(game), game.page.locator('.handling .whose')];
  await choose(game, keys, 'Versus', 'Two players', 'Join with the keyboard');
  await bo.tap('south', 'start');
  await game.screen('play');
  await bo.tap('start');
  await choose(game, padHands(bo), 'Settings', 'Handling');
  await expect(whose).toHaveText('Bo');
  await bo.tap('east');
  await stepTo(game, padHands(bo), 'Settings for', 'Ana');
  await choose(game, padHands(bo), 'Handling');
  await expect(whose).toHaveText('Ana');

  await bo.tap('east');
  await game.page.getByRole('button', { name: /^Players/ }).click();
  for (let asked = 0; asked < 2; asked++)
    await game.page
      .getByRole('button', { name: /^Delete/ })
      .last()
      .click();
  await bo.tap('east');
  await choose(game, padHands(bo), 'Handling');
  await expect(game.page.locator('.handling .explanation')).toContainText('has been deleted');
  await bo.tap('east', 'east');

  await bo.unplug();
  await game.page.waitForTimeout(QUIET_MS);
  await keys.tap('right');
  await expect(game.page.locator('.claim')).toContainText(['Bo']);
  await choose(game, keys, 'Share the keyboard');
  await keys.tap('back');
  await game.screen('play');
  await game.keys.tap('Up');
  await expect.poll(() => pieces(game)).toEqual(['0', '1']);
});
