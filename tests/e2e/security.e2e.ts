import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { choose, padHands, readJson, topOut } from '../support/e2e-steps';
import { expect, type Game, test } from '../support/electron';

const HOME = 'app://tumblewell/';

/** Opens the game's page in a second window, with the same preload. */
async function inSecondWindow({ app }: Game, script: string) {
  return app.evaluate(
    async ({ app, BrowserWindow }, { script, url }) => {
      const preload = `${app.getAppPath()}/out/main/preload.cjs`;
      const window = new BrowserWindow({ show: false, webPreferences: { preload } });
      await window.loadURL(url);
      const result = await window.webContents.executeJavaScript(script);
      window.destroy();
      return result;
    },
    { script, url: HOME },
  );
}

/** A server of the test's own, which nothing should reach. */
async function withServer(body: (url: string) => Promise<void>) {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await body(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    server.close();
  }
  return connections;
}

test('the page has no Node, and only the bridge', async ({ launch }) => {
  const { app, page } = await launch();
  expect(
    await page.evaluate(() => ({
      node: ['require', 'process', 'module', 'Buffer', 'global'].filter((name) => name in window),
      bridge: Object.keys(window.tumblewell),
    })),
  ).toEqual({ node: [], bridge: ['call', 'on'] });
  expect(
    await app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].getLastWebPreferences()),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
  });
});

test('IPC refuses bad payloads and unknown calls, and stores nothing', async ({ launch, dataDir }) => {
  const { page } = await launch();
  const calls = [
    ['changeSettings', { fullscreen: 'yes' }],
    ['changeSettings', { unheardOf: 1 }],
    ['changeSettings', null],
    ['endGame', { id: '../elsewhere' }],
    ['readReplay', '../settings'],
    ['changeScores', { kind: 'delete', id: '../a' }],
    ['quit', 'now'],
    ['constructor', null],
    [7, null],
  ];
  for (const [name, payload] of calls) {
    const answer = page.evaluate(([n, p]) => window.tumblewell.call(n, p).catch(String), [name, payload]);
    expect(await answer, String(name)).toMatch(/Refused/);
  }
  expect(await readJson(dataDir, 'scores.json')).toBeNull();
});

test('IPC refuses a sender other than the game’s window', async ({ launch, allowErrors }) => {
  // The page's own first call is refused there too.
  allowErrors(/unknown sender/);
  const answer = await inSecondWindow(await launch(), `tumblewell.call('quit', null).catch(String)`);
  expect(answer).toMatch(/unknown sender/);
});

test('permissions are denied', async ({ launch }) => {
  const { page } = await launch();
  const names = ['geolocation', 'notifications', 'camera', 'microphone', 'clipboard-read', 'midi'];
  const states = await page.evaluate(
    async (names) => [
      await Notification.requestPermission(),
      ...(await Promise.all(names.map(async (name) => (await navigator.permissions.query({ name })).state))),
    ],
    names,
  );
  expect(new Set(states)).toEqual(new Set(['denied']));
});

test('navigation, new windows and requests go nowhere', async ({ launch, allowErrors }) => {
  allowErrors(/Content Security Policy/);
  const { app, page } = await launch();
  const connections = await withServer(async (url) => {
    expect(await page.evaluate((url) => window.open(url), url)).toBeNull();
    expect(await page.evaluate((url) => fetch(url).catch(() => 'refused'), url)).toBe('refused');
    expect(await app.evaluate(({ net }, url) => net.fetch(url).catch(String), url)).toMatch(/BLOCKED/);
    for (const target of [url, `${HOME}assets/other.html`]) {
      await page.evaluate((target) => location.assign(target), target);
      await page.waitForTimeout(300);
    }
  });
  expect(connections).toBe(0);
  const urls = app.evaluate(({ webContents }) => webContents.getAllWebContents().map((c) => c.getURL()));
  expect(await urls).toEqual([HOME]);
});

test('inline scripts do not run, and only the page’s own files are served', async ({
  launch,
  allowErrors,
}) => {
  allowErrors(/Content Security Policy/);
  const { app, page } = await launch();
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  expect(ran).toBe(false);
  const status = (path: string) => app.evaluate(async ({ net }, url) => (await net.fetch(url)).status, path);
  expect(await status(HOME)).toBe(200);
  for (const path of ['../main/index.cjs', '..%2fmain%2findex.cjs', 'assets/..%5c..%5cmain%5cindex.cjs'])
    expect(await status(HOME + path), path).toBe(404);
});

/** The kinds of request, look-up and connection in Chromium's own log of a run. */
async function networkEvents(dataDir: string) {
  const { constants, events } = await readJson(dataDir, 'net.json');
  const names = Object.fromEntries(Object.entries(constants.logEventTypes).map(([name, id]) => [id, name]));
  const kinds = new Set<string>(events.map(({ type }) => names[type]));
  return [...kinds].filter((kind) => /REQUEST|HOST_RESOLVER|DNS_TRANS|SOCKET|TCP|UDP|PAC_/.test(kind));
}

test('the network log of a whole run is empty', async ({ launch, dataDir }) => {
  const args = [`--log-net-log=${join(dataDir, 'net.json')}`];
  const game = await launch({ args, pads: [{}] });
  const hands = padHands(game.pads[0]);
  await choose(game, hands, 'Play', 'Marathon');
  await topOut(game, hands);
  await choose(game, hands, 'Details', 'Played by');
  await game.page.getByRole('textbox').fill('Speling');
  await game.pads[0].tap('start');
  await choose(game, hands, 'Records');
  await game.close();
  expect(await networkEvents(dataDir)).toEqual([]);

  // The log is worth something only if it would have shown a look-up.
  // So short a run can exit before the flag's log is written, so this one is closed by hand.
  const control = await launch();
  await control.app.evaluate(
    async ({ net, netLog }, path) => {
      await netLog.startLogging(path);
      await net.resolveHost('127.0.0.1');
      await netLog.stopLogging();
    },
    join(dataDir, 'net.json'),
  );
  expect(await networkEvents(dataDir)).not.toEqual([]);
});
