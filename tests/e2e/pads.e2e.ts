import {
  choose,
  DROP_GAP_MS,
  modelHands,
  padHands,
  promptLabels,
  readJson,
  topOut,
  writeSettings,
} from '../support/e2e-steps';
import { expect, test } from '../support/electron';
import { KNOWN_PADS, STRANGE_PAD } from '../support/pads';
import { filledColumns, pieceColumn } from '../support/well-pixels';

const [XBOX, DUALSENSE] = KNOWN_PADS;
/** Deals a three-wide piece first, on column 3. */
const SEED = '--seed=1';

for (const model of KNOWN_PADS) {
  test(`${model.id} plays a game, with its own labels in the prompts`, async ({ launch, dataDir }) => {
    const game = await launch({ pads: [model] });
    const hands = modelHands(game.pads[0], model);
    await choose(game, hands, 'Play');
    expect((await promptLabels(game)).slice(0, 2)).toEqual(model.labels.slice(0, 2));
    await choose(game, hands, 'Marathon');
    await game.screen('play');
    expect(await promptLabels(game)).toEqual([model.labels[2]]);
    const column = await pieceColumn(game);
    await hands.press('left', 'left', 'right');
    expect(await pieceColumn(game)).toBe(column - 1);
    const score = await topOut(game, hands);
    expect((await readJson(dataDir, 'scores.json')).games).toMatchObject([{ tally: { score } }]);
  });
}

test('an unknown pad is silent at rest, is offered the wizard, and is remembered', async ({
  launch,
  dataDir,
}) => {
  const game = await launch({ pads: [STRANGE_PAD] });
  const { press } = modelHands(game.pads[0], STRANGE_PAD);
  await game.page.waitForTimeout(500);
  await expect(game.page.getByRole('button', { name: 'Play', exact: true })).toBeFocused();
  await press('south');
  await game.screen('wizard');
  await press('up', 'up');
  await expect(game.page.locator('.wizard .complaint')).toHaveText('That one is already taken.');
  await press('down', 'left', 'right', 'south', 'east', 'south', 'start', ...Array(9).fill('south'));
  await game.screen('title');
  await game.close();
  const { layout } = (await readJson(dataDir, 'settings.json')).pads['1234:abcd'];
  expect(layout).toMatchObject({ 'h9-up': 'up', 'h9-down': 'down', 'h9-left': 'left', 'h9-right': 'right' });

  const again = await launch({ args: [SEED], pads: [STRANGE_PAD] });
  await again.screen('play');
  await modelHands(again.pads[0], STRANGE_PAD).press('left');
  expect(await pieceColumn(again)).toBe(2);
});

test('a device that only poses as a pad neither plays nor pauses', async ({ launch }) => {
  const poser = { id: 'RGB Lighting (Vendor: 26ce Product: 01a2)', mapping: '', axes: [-1, -1, 1] };
  const game = await launch({ args: [SEED], pads: [poser] });
  await game.screen('play');
  await game.pads[0].set({ buttons: { 9: 1, 12: 1 }, axes: { 0: 0 } });
  await game.pads[0].set({ axes: { 0: -1 } });
  await game.pads[0].unplug();
  await game.screen('play');
  expect([await pieceColumn(game), await game.stat('pieces')]).toEqual([3, '0']);
});

for (const when of ['before launch', 'in a menu', 'in mid-game']) {
  test(`a pad attached ${when} has the bindings of its model`, async ({ launch, dataDir }) => {
    const bindings = { '054c:0ce6': { hard: ['r2'] } };
    await writeSettings(dataDir, { version: 2, profiles: [{ bindings }] });
    const game = await launch({ pads: when === 'before launch' ? [DUALSENSE] : [] });
    const early = when === 'in a menu' ? await game.pad(1, DUALSENSE) : game.pads[0];
    await game.keys.tap('Return', 'Return');
    await game.screen('play');
    const pad = early ?? (await game.pad(3, DUALSENSE));
    await pad.tap('up');
    expect(await game.stat('pieces')).toBe('0');
    await pad.tap('r2');
    await expect.poll(() => game.stat('pieces')).toBe('1');
  });
}

test('a turn in the same poll as a drop acts first, whatever the button numbers', async ({
  launch,
  dataDir,
}) => {
  const xbox = { hard: ['south'], ccw: ['r2'] };
  await writeSettings(dataDir, { version: 2, profiles: [{ bindings: { [XBOX.id]: xbox } }] });
  const game = await launch({ args: [SEED], pads: [XBOX] });
  const [pad] = game.pads;
  await game.screen('play');
  await pad.down('south', 'r2');
  await game.page.waitForTimeout(500);
  const landed = async () => (await filledColumns(game, { from: 0, to: 5 })).length;
  expect([await game.stat('pieces'), await landed()]).toEqual(['1', 2]);
});

test('unplugging the pad in hand pauses, names the player and lets go; an unused pad does not', async ({
  launch,
  dataDir,
}) => {
  await writeSettings(dataDir, { name: 'Ana', handling: { das: 500 } });
  const game = await launch({ args: [SEED], pads: [{}, {}] });
  const [used, unused] = game.pads;
  await game.screen('play');
  await used.tap('right');
  await unused.unplug();
  await game.screen('play');
  await used.down('left');
  await used.unplug();
  expect(await game.page.locator('.paused .reason').textContent()).toBe('Ana’s controller was disconnected.');
  await game.keys.tap('Return');
  await game.screen('play');
  await game.page.waitForTimeout(800);
  expect(await pieceColumn(game)).toBe(3);
});

test('the press that reveals a pad counts, and a smaller pad may take over its slot', async ({ launch }) => {
  const game = await launch();
  const state = { id: XBOX.id, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [1, ...Array(16).fill(0)] };
  await game.page.evaluate((state) => window.padRig.plug({ key: -1, slot: 0, state }), state);
  await game.screen('setup');
  const small = KNOWN_PADS[5];
  await modelHands(await game.pad(0, small), small).tap('back');
  await game.screen('title');
});

test('pads still work after an error in the page', async ({ launch }) => {
  const game = await launch({ pads: [{}] });
  await game.page.evaluate(() => dispatchEvent(new ErrorEvent('error')));
  await game.pads[0].tap('south');
  await game.screen('setup');
});

test('a drop rumbles, until rumble is switched off', async ({ launch }) => {
  const game = await launch({ args: [SEED], pads: [{}] });
  const [pad] = game.pads;
  await game.screen('play');
  await pad.tap('up', 'start');
  expect(await pad.rumbles()).toHaveLength(1);
  await choose(game, padHands(pad), 'Settings', 'Controllers', 'Rumble');
  await pad.tap('east', 'east', 'start');
  await game.screen('play');
  await game.page.waitForTimeout(DROP_GAP_MS);
  await pad.tap('up');
  await expect.poll(() => game.stat('pieces')).toBe('2');
  expect(await pad.rumbles()).toHaveLength(1);
});

test('the controller screen gives advice with no pad, and shows live input with one', async ({ launch }) => {
  const game = await launch();
  for (const name of [/^Settings/, /^Controllers/]) await game.page.getByRole('button', { name }).click();
  await expect(game.page.locator('.advice')).toContainText('Steam Input');
  await (await game.pad(0, DUALSENSE)).down('north');
  await expect(game.page.locator('.live-pad kbd')).toHaveAttribute('data-label', '△');
});

test('while a pad is tested, nothing on it but Start works the menu', async ({ launch }) => {
  const game = await launch({ pads: [{}] });
  const [pad] = game.pads;
  await choose(game, padHands(pad), 'Settings', 'Controllers', 'Test buttons');
  await pad.tap('down', 'left', 'east', 'start');
  await expect(game.page.locator(':focus .label')).toHaveText('Test buttons');
  await pad.tap('down');
  await expect(game.page.locator(':focus')).toHaveAttribute('aria-valuetext', '50%');
});
