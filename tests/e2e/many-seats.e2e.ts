import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { QUIET_MS } from '../../renderer/play/input-guard';
import { cascade } from '../../shared/content/rulesets/cascade';
import type { Match } from '../../shared/engine/state';
import { bigMatch } from '../support/big-match';
import { DROP_GAP_MS, writeSettings } from '../support/e2e-steps';
import { expect, type Game, test } from '../support/electron';
import { layoutFaults } from '../support/layout-check';
import { bytesOf } from '../support/replays';

const SIZES = [
  [1920, 1080],
  [1280, 800],
  [800, 600],
];

function fileOf(dataDir: string, replay: object) {
  writeFileSync(join(dataDir, 'match.twreplay'), bytesOf(replay));
  return join(dataDir, 'match.twreplay');
}

const sizesOf = ({ page }: Game) =>
  page
    .locator('.layer:not([inert]) [data-seat]')
    .evaluateAll((seats) => seats.map(({ dataset }) => dataset.size));

async function expectToFit(game: Game) {
  for (const [width, height] of SIZES) {
    await game.resize(width, height);
    await expect.poll(() => layoutFaults(game.page), { message: `${width}×${height}` }).toEqual([]);
  }
}

const hasAttack = ({ seats }: Match) => seats.some(({ waiting }) => waiting.length > 0);

for (const [seats, motion] of [
  [4, 'full'],
  [8, 'reduced'],
] as const)
  test(`a replay of four people among ${seats} seats fits every window, and shows an attack with ${motion} motion`, async ({
    launch,
    dataDir,
  }) => {
    await writeSettings(dataDir, { display: { motion } });
    const rivals = Array.from({ length: seats }, (_, seat) => ({ team: seat % 2, gentle: seat === 2 }));
    const replay = bigMatch({ seats, people: 4, rivals, enough: hasAttack });
    const game = await launch({ args: [fileOf(dataDir, replay)] });
    const { page } = game;
    await game.screen('replay');
    const flight = await page.waitForFunction(() => {
      const attack = document.querySelector('.flights .attack');
      const effect = attack?.getAnimations()[0]?.effect as KeyframeEffect | undefined;
      const places = new Set(effect?.getKeyframes().map(({ transform }) => transform));
      return attack && { rows: Number(attack.textContent), moves: places.size > 1 };
    });
    const { rows, moves } = await flight.jsonValue();
    expect([rows > 0, moves]).toEqual([true, motion === 'full']);
    await expect(page.locator('.flights > *')).toHaveCount(0);

    expect(await sizesOf(game)).toEqual(rivals.map((_, seat) => (seat < 4 ? 'slim' : 'small')));
    for (const part of ['canvas.hold', 'canvas.next', '.target-line'])
      await expect(page.locator(`[data-seat] ${part}`)).toHaveCount(4);
    await expect(page.locator('[data-seat] [data-stat=lines]')).toHaveCount(seats);
    await expect(page.locator('.seat-head').getByRole('img', { name: 'Team B' })).toHaveCount(seats / 2);
    await expect(page.locator('[data-seat="2"] .seat-head')).toContainText('Gentle');
    await expectToFit(game);
  });

test('a slim well counts chains, and its replay fits a small window in a longer language', async ({
  launch,
  dataDir,
}) => {
  await writeSettings(dataDir, { display: { scale: 120 } });
  const enough = ({ seats }: Match) => seats.some(({ chain }) => (chain?.index ?? 0) > 0);
  const replay = bigMatch({ seats: 4, people: 4, rules: cascade, enough });
  const game = await launch({ args: ['--lang=en-XA', fileOf(dataDir, replay)] });
  await game.screen('replay');
  await expect(game.page.locator('[data-size=slim] .chain[data-state=running]').first()).toContainText('×2', {
    timeout: 30_000,
  });
  await expectToFit(game);
});

test('one person against seven CPUs sees their target and their place, and skips to the end of the round', async ({
  launch,
  dataDir,
}) => {
  const game = await launch({ args: [fileOf(dataDir, bigMatch({ seats: 8, people: 1 }))], pads: [{}] });
  const { page } = game;
  const [pad] = game.pads;
  const own = page.locator('.game [data-seat="0"]');
  await game.screen('replay');
  await page.getByRole('button', { name: 'Play from here' }).click();
  await game.screen('play');
  expect(await sizesOf(game)).toEqual(['full', ...Array(7).fill('small')]);
  await expect(page.locator('.round-title')).toHaveText('Round 1 · First to 2');
  const target = await own.locator('.target-line').getAttribute('data-target');
  await expect(page.locator(`[data-seat="${target}"] .target-frame`)).toBeVisible();
  await expectToFit(game);

  while ((await page.locator('.skip').count()) === 0) {
    await pad.tap('up', 'south');
    await page.waitForTimeout(DROP_GAP_MS);
  }
  await expect(own.locator('.banner.place')).toHaveText('8th');
  await expect.poll(() => layoutFaults(page)).toEqual([]);
  await page.waitForTimeout(QUIET_MS);
  await pad.tap('south');
  await expect(page.locator('.banner.round b')).toHaveCount(8);
  expect((await page.locator('.banner.round b').allTextContents()).sort().join(' ')).toBe(
    '2nd 3rd 4th 5th 6th 7th 8th Won',
  );
  await expect(own.locator('.help-change')).toHaveText('Even out: Gentle from now on');
  await expect.poll(() => layoutFaults(page)).toEqual([]);
  await expect(page.locator('.round-title')).toHaveText('Round 2 · First to 2');
  await expect(own.locator('.seat-head .help')).toHaveText('Gentle');
  await expect(page.locator('[data-out]')).toHaveCount(0);
});
