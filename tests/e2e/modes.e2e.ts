import {
  choose,
  moveTo,
  padHands,
  planLaunch,
  playPieces,
  readJson,
  topOut,
  writeSettings,
} from '../support/e2e-steps';
import { expect, type Game, test } from '../support/electron';
import type { PlannedPiece } from '../support/simple-player';

/** Presses a whole game's keys in one go, faster than any piece falls. */
const typePieces = ({ page }: Game, pieces: PlannedPiece[]) =>
  page.evaluate(
    (buttons) => {
      const codes = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'KeyX', hard: 'Space' };
      const keys = buttons.flatMap((button) =>
        ['keydown', 'keyup'].map((type) => new KeyboardEvent(type, { code: codes[button] })),
      );
      for (const key of keys) dispatchEvent(key);
    },
    pieces.flatMap(({ buttons }) => buttons),
  );

async function expectFinished(
  game: Game,
  dataDir: string,
  recorded: object,
  heading = /medal$|^New record$/,
) {
  await game.screen('results');
  await expect(game.page.locator('.results h1')).toHaveText(heading);
  expect((await readJson(dataDir, 'scores.json')).games).toMatchObject([{ finished: true, ...recorded }]);
}

for (const [mode, goal] of [
  ['marathon', 150],
  ['sprint', 40],
] as const) {
  test(`${mode} finishes at ${goal} lines`, async ({ launch, dataDir }) => {
    await writeSettings(dataDir, { handling: { dropGuard: 0 } });
    const { args, pieces, match } = planLaunch(mode, 'modern', 1);
    const game = await launch({ args });
    await game.screen('play');
    await typePieces(game, pieces);
    await expectFinished(game, dataDir, { mode, goal, tally: { lines: match.seats[0].tally.lines } });
  });
}

test('dig finishes when the garbage is gone, and shows its time to the millisecond', async ({
  launch,
  dataDir,
}) => {
  const { args, pieces } = planLaunch('dig', 'cascade', 3);
  const game = await launch({ args, pads: [{}] });
  await game.screen('play');
  expect(await game.stat('dig')).toBe('10');
  await playPieces(game, game.pads[0], pieces);
  await expectFinished(game, dataDir, { mode: 'dig', goal: 10 });
  await expect(game.page.locator('.headline')).toHaveText(/^0:\d\d\.\d{3}$/);
  await expect(game.page.locator('.headline')).toHaveText(await game.stat('time'));
});

test('ultra finishes after two minutes', async ({ launch, dataDir }) => {
  const game = await launch({ pads: [{}] });
  const hands = padHands(game.pads[0]);
  await choose(game, hands, 'Play');
  // Scatter's pieces spread out by themselves, so the well outlasts the clock.
  await choose(game, hands, 'Rules', 'Scatter');
  await moveTo(game, hands, 'Ultra');
  await game.page.clock.install();
  await game.keys.tap('Return');
  await game.screen('play');
  await game.page.clock.runFor(121_000);
  // With no button pressed it scores nothing, and so wins no medal.
  await expectFinished(game, dataDir, { mode: 'ultra', time: 120_000 }, /^Finished$/);
});

test('a sprint that tops out is not ranked', async ({ launch }) => {
  const game = await launch({ args: ['--mode=sprint'], pads: [{}] });
  const hands = padHands(game.pads[0]);
  await topOut(game, hands);
  await expect(game.page.locator('.headline')).toHaveText('0 of 40 lines');
  await choose(game, hands, 'Details', 'Records');
  await expect(game.page.locator('.table .empty')).toHaveText('No games here yet.');
});
