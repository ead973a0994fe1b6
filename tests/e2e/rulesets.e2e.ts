import { RULESET_OPTIONS } from '../../shared/content/rulesets';
import {
  choose,
  moveTo,
  padHands,
  planLaunch,
  playPieces,
  readJson,
  stepper,
  stepTo,
  topOut,
  writeSettings,
} from '../support/e2e-steps';
import { expect, type Game, type Pad, test } from '../support/electron';

/** Every ruleset has a soft drop, though some want a fresh press for each piece. */
async function softDropOne(game: Game, pad: Pad) {
  await game.screen('play');
  await pad.tap('left', 'east');
  await pad.down('down');
  await expect.poll(() => game.stat('pieces'), { intervals: [50] }).not.toBe('0');
  await pad.up('down');
}

test('every ruleset starts from the setup screen, plays, and keeps a table of its own', async ({
  launch,
  dataDir,
}) => {
  const game = await launch({ pads: [{}] });
  const [pad] = game.pads;
  const hands = padHands(pad);
  for (const { rules } of RULESET_OPTIONS) {
    await choose(game, hands, 'Play', 'Rules', rules.name, 'Marathon');
    await softDropOne(game, pad);
    await expect(game.page.locator('.game h1')).toHaveText(`Marathon · ${rules.name}`);
    await pad.tap('start');
    await choose(game, hands, 'End game', 'Details', 'Records');
    await expect(stepper(game, 'Rules')).toHaveAttribute('aria-valuetext', rules.name);
    await expect(game.page.locator('.table .row')).toHaveCount(1);
    await hands.tap('back', 'back', 'back');
  }
  const { games } = await readJson(dataDir, 'scores.json');
  expect(games.map(({ rules }) => rules)).toEqual(RULESET_OPTIONS.map(({ rules }) => rules.id));
});

test('a chain is previewed, counted as it runs, and scored', async ({ launch, dataDir }) => {
  const pieces = 10;
  const { args, pieces: planned, match } = planLaunch('marathon', 'cascade', 2, pieces);
  expect(match.seats[0].tally.longestChain).toBe(2);
  const last = planned[pieces - 1];
  const aim = { buttons: last.buttons.slice(0, -1), waitMs: 0 };
  for (const chainPreview of [true, false]) {
    await writeSettings(dataDir, chainPreview ? {} : { chainPreview });
    const game = await launch({ args, pads: [{}] });
    const counter = game.page.locator('.chain');
    await game.screen('play');
    await playPieces(game, game.pads[0], [...planned.slice(0, -1), aim]);
    if (chainPreview) await expect(counter).toHaveText(/^Chain ×2/);
    expect((await counter.getAttribute('data-state')) === 'preview').toBe(chainPreview);
    await playPieces(game, game.pads[0], [{ ...last, buttons: ['hard'] }]);
    await expect(counter).toHaveText(/^Chain ×2/);
    expect(await game.stat('lines')).toBe(String(match.seats[0].tally.lines));
    await game.close();
  }
});

test('custom rules are made, named, played, edited and deleted by pad', async ({ launch }) => {
  let game = await launch({ pads: [{}] });
  let hands = padHands(game.pads[0]);
  await choose(game, hands, 'Play', 'Rules', 'Custom rules', 'New rules');
  await hands.tap('back');
  await expect(game.page.locator('.customs .picture-card .label')).toHaveText(['New rules']);
  await choose(game, hands, 'New rules', 'Name');
  // Opened by pad, so an on-screen key has the focus.
  await game.keys.type('Modern');
  await game.keys.tap('Return');
  await expect(game.page.locator('.name-entry .complaint')).toHaveText('That name is already in use.');
  await hands.tap('back');
  await choose(game, hands, 'Name');
  await game.pads[0].tap('right', 'south', 'start');
  await moveTo(game, hands, 'Width');
  await hands.tap(...Array(7).fill('left'));
  await moveTo(game, hands, 'Shapes');
  await hands.tap('right');
  await expect(game.page.locator('.custom .complaint')).toContainText('cannot fit a well 4 wide');
  await expect(stepper(game, 'Shapes')).toHaveAttribute('aria-valuetext', 'Four cells');
  await choose(game, hands, 'Use these rules', 'Marathon');
  await topOut(game, hands);
  await game.close();

  game = await launch({ pads: [{}] });
  hands = padHands(game.pads[0]);
  await choose(game, hands, 'Play');
  const chosenRules = game.page.locator('.fact bdi').first();
  const marathon = game.page.getByRole('button', { name: /^Marathon/ });
  await expect(chosenRules).toHaveText('B');
  await expect(marathon).toContainText(/\d/);
  await choose(game, hands, 'Rules', 'Custom rules', 'B');
  await stepTo(game, hands, 'Next pieces', '6');
  await hands.tap('back');
  await expect(game.page.locator('.confirm')).toContainText('stays in Records, under “B (old)”');
  await choose(game, hands, 'Cancel', 'Use these rules', 'Change them');
  await expect(marathon).toContainText('No record');
  await choose(game, hands, 'Rules', 'Custom rules', 'B', 'Delete', 'Delete');
  await hands.tap('back', 'back');
  await expect(chosenRules).toHaveText('Modern');
  await hands.tap('back');
  await choose(game, hands, 'Records');
  await expect(game.page.locator('.table .row')).toHaveCount(0);
  await stepTo(game, hands, 'Rules', 'B (old)');
  await expect(game.page.locator('.table-rules')).toHaveText('Changed from Modern: Width: 4');
  await expect(game.page.locator('.table .row')).toHaveCount(1);
});
