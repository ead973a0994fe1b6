import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readJson } from '../support/e2e-steps';
import { expect, runApp, test, type Game } from '../support/electron';

const windowState = ({ app }: Game) =>
  app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    return {
      ...window.getBounds(),
      fullscreen: window.isFullScreen(),
      maximized: window.isMaximized(),
      focused: window.isFocused(),
    };
  });

test('the window comes back at its size and place, time after time', async ({ launch }) => {
  let game = await launch();
  await game.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setBounds({ x: 140, y: 90, width: 900, height: 700 }),
  );
  await expect.poll(() => windowState(game)).toMatchObject({ width: 900, height: 700 });
  await game.page.waitForTimeout(500);
  const before = await windowState(game);
  for (let restarts = 0; restarts < 2; restarts++) {
    await game.close();
    game = await launch();
    await expect.poll(() => windowState(game)).toEqual(before);
  }
});

test('a maximised window comes back maximised, and under fullscreen too', async ({ launch, dataDir }) => {
  const window = { x: 140, y: 90, width: 900, height: 700, maximized: true };
  await writeFile(join(dataDir, 'settings.json'), JSON.stringify({ version: 1, window }));
  const expectMaximised = async (game: Game) => {
    await expect.poll(() => windowState(game)).toMatchObject({ fullscreen: false, maximized: true });
    await game.close();
    expect(await readJson(dataDir, 'settings.json')).toMatchObject({ window: { maximized: true } });
  };
  await expectMaximised(await launch());
  const game = await launch({ args: ['--fullscreen'] });
  await game.page.waitForTimeout(500);
  expect(await windowState(game)).toMatchObject({ fullscreen: true });
  await game.keys.tap('F11');
  await expectMaximised(game);
});

test('the title’s menu stays where it first appears, when the well joins it', async ({ launch }) => {
  const { page } = await launch({
    prelude: () => {
      new MutationObserver(() => {
        const menu = document.querySelector<HTMLElement>('.title .menu');
        if (menu) menu.dataset.first ??= [menu.offsetLeft, menu.offsetTop].join();
      }).observe(document, { childList: true, subtree: true });
    },
  });
  await page.locator('.title canvas').waitFor();
  const menu = page.locator('.title .menu');
  const place = await menu.evaluate(({ offsetLeft, offsetTop }: HTMLElement) =>
    [offsetLeft, offsetTop].join(),
  );
  await expect(menu).toHaveAttribute('data-first', place);
});

test('the window comes back on screen when its monitor is gone', async ({ launch, dataDir }) => {
  const window = { x: 9000, y: -4000, width: 900, height: 700, maximized: false };
  await writeFile(join(dataDir, 'settings.json'), JSON.stringify({ version: 1, window }));
  const game = await launch();
  const { x, y, width, height } = await windowState(game);
  const screen = await game.page.evaluate(() => [globalThis.screen.width, globalThis.screen.height]);
  expect([x >= 0, y >= 0, x + width <= screen[0], y + height <= screen[1]]).not.toContain(false);
});

test('F11 and Alt+Enter switch fullscreen, which is remembered', async ({ launch, dataDir }) => {
  let game = await launch();
  const expectFullscreen = async (fullscreen: boolean) => {
    await expect.poll(() => windowState(game)).toMatchObject({ fullscreen });
    await expect.poll(() => readJson(dataDir, 'settings.json')).toMatchObject({ fullscreen });
  };
  await game.keys.tap('F11');
  await expectFullscreen(true);
  await game.close();
  game = await launch();
  await expectFullscreen(true);
  await game.keys.tap('alt+Return');
  await expectFullscreen(false);
  await game.screen('title');
  await expect.poll(() => windowState(game)).toMatchObject({ width: 1280, height: 800 });
});

test('a second launch focuses the first', async ({ launch, dataDir }) => {
  const game = await launch();
  await game.blur();
  expect(await runApp([`--user-data-dir=${dataDir}`])).toMatchObject({ code: 0 });
  await expect.poll(() => windowState(game)).toMatchObject({ focused: true });
});

test('browser shortcuts neither close nor reload the game', async ({ launch }) => {
  const game = await launch();
  await game.keys.tap('Return', 'ctrl+w', 'ctrl+r', 'F5', 'Alt_L', 'Return');
  await game.screen('play');
});

test('--help and --version print and exit', async () => {
  expect(await runApp(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('--seed=N') });
  expect(await runApp(['--version'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});

test('a bad flag value names the valid ones and exits non-zero', async () => {
  expect(await runApp(['--rules=nope'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/“nope”.*modern.*basic/),
  });
});
