import { choose, DROP_GAP_MS, keyHands, moveTo, screenName, writeSettings } from '../support/e2e-steps';
import { expect, test, type Game } from '../support/electron';
import { xTool } from '../support/electron/x11';
import { pieceColumn } from '../support/well-pixels';

const glyphsOf = ({ page }: Game, action: string) =>
  page
    .getByRole('button', { name: new RegExp(`^${action}`) })
    .locator('kbd')
    .evaluateAll((glyphs) => glyphs.map(({ dataset }) => dataset.label));

for (const stage of ['play', 'countdown']) {
  test(`down, held into another window during ${stage} and released there, is not held on return`, async ({
    launch,
  }) => {
    const game = await launch({ args: ['--seed=1'], pads: [{}] });
    await game.screen('play');
    if (stage === 'countdown') await game.pads[0].tap('start', 'start');
    await game.keys.down('Down');
    await game.pads[0].down('down');
    await game.blur();
    await game.screen('paused');
    await game.keys.up('Down');
    await game.pads[0].up('down');
    await game.focus();
    const score = await game.stat('score');
    await game.screen('paused');
    await game.keys.tap('Escape');
    await game.screen('play');
    await game.page.waitForTimeout(300);
    expect(await game.stat('score')).toBe(score);
  });
}

/** X keycodes, which are places on the keyboard. */
const KEY = { x: '53', capsLock: '66' };

for (const [layout, z, a] of [
  ['de', 'Y', 'A'],
  ['fr', 'W', 'Q'],
  ['ru', 'Я', 'Ф'],
]) {
  test(`under the ${layout} layout, with Caps Lock on, keys go by their place and show its letters`, async ({
    launch,
    dataDir,
    testContext,
  }) => {
    const before = /layout: +(\S+)/.exec(String(await xTool('setxkbmap', ['-query'])))?.[1] ?? 'us';
    // The test keyboard takes on a new layout only once it has been used.
    await xTool('xdotool', ['key', 'Shift_L']);
    await xTool('setxkbmap', [layout]);
    await xTool('xdotool', ['key', KEY.capsLock]);
    testContext.defer(async () => {
      await xTool('xdotool', ['key', KEY.capsLock]);
      await xTool('setxkbmap', [before]);
    });
    await writeSettings(dataDir, {
      version: 2,
      profiles: [{ bindings: { keyboard: { left: ['KeyX'], cw: [] } } }],
    });
    const game = await launch({ args: ['--seed=1'] });
    await game.screen('play');
    await game.keys.tap(KEY.x);
    await expect.poll(() => pieceColumn(game)).toBe(2);
    await game.keys.tap('Escape');
    await choose(game, keyHands(game), 'Settings', 'Buttons');
    await expect.poll(() => glyphsOf(game, 'Turn anticlockwise')).toEqual([z]);
    expect(await glyphsOf(game, 'Turn 180')).toEqual([a]);
  });
}

test('a key that an input method has claimed still plays', async ({ launch }) => {
  const game = await launch({ args: ['--seed=1'] });
  await game.screen('play');
  const devTools = await game.page.context().newCDPSession(game.page);
  await devTools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    code: 'Space',
    key: 'Process',
    windowsVirtualKeyCode: 229,
  });
  await expect.poll(() => game.stat('pieces')).toBe('1');
});

test('a conflict is explained, the new key plays, Escape cannot be taken, and Reset undoes it all', async ({
  launch,
}) => {
  const game = await launch({ args: ['--seed=1'] });
  const hands = keyHands(game);
  await game.screen('play');
  await hands.tap('back');
  await choose(game, hands, 'Settings', 'Buttons', 'Hard drop');
  await game.keys.tap('z');
  await expect(game.page.locator('.confirm .explanation')).toHaveText(
    'Z is already used for Turn anticlockwise, which would be left with nothing.',
  );
  await choose(game, hands, 'Use for Hard drop', 'Hard drop');
  await hands.tap('back');
  await moveTo(game, hands, 'Pause');
  await game.keys.tap('Delete');
  expect([await glyphsOf(game, 'Hard drop'), await glyphsOf(game, 'Pause')]).toEqual([
    ['Space', 'Z'],
    ['Esc'],
  ]);
  await hands.tap('back', 'back', 'back');
  await game.screen('play');
  await game.keys.tap('z', 'Escape');
  await expect.poll(() => game.stat('pieces')).toBe('1');
  await choose(game, hands, 'Settings', 'Buttons', 'Reset', 'Reset');
  expect(await glyphsOf(game, 'Hard drop')).toEqual(['Space']);
});

test('the display is kept awake during play, and not while paused or in the menus', async ({ launch }) => {
  const game = await launch({ pads: [{}] });
  const awake = () =>
    game.app.evaluate(({ powerSaveBlocker }) =>
      Array.from({ length: 10 }, (_, id) => id).some((id) => powerSaveBlocker.isStarted(id)),
    );
  expect(await awake()).toBe(false);
  await game.pads[0].tap('south', 'south');
  await game.screen('play');
  await expect.poll(awake).toBe(true);
  await game.pads[0].tap('start');
  await expect.poll(awake).toBe(false);
});

test('hammering drop through a top-out leaves the results up, even if drop also confirms', async ({
  launch,
  dataDir,
}) => {
  const bindings = { keyboard: { hard: ['Enter'] } };
  await writeSettings(dataDir, { version: 2, profiles: [{ bindings }] });
  const game = await launch({ args: ['--seed=1'] });
  await game.screen('play');
  for (let after = 0; after < 15;) {
    await game.keys.tap('Return');
    await game.page.waitForTimeout(DROP_GAP_MS);
    const screen = await screenName(game);
    if (after > 0 || screen !== 'play') after++;
    expect(screen).toBe(after > 0 ? 'results' : 'play');
  }
  await game.page.waitForTimeout(1000);
  await game.keys.tap('Return');
  await game.screen('countdown');
});

test('a stall of two seconds pauses the game, and no time passes in it', async ({ launch }) => {
  const game = await launch({ args: ['--seed=1'] });
  await game.screen('play');
  const before = await game.page.evaluate(() => {
    for (const end = performance.now() + 2000; performance.now() < end;);
    return document.querySelector('[data-stat=time]')?.textContent;
  });
  await game.screen('paused');
  expect((await game.stat('time')).slice(0, 4)).toBe(before?.slice(0, 4));
});
