// What people do in the network tests, by pad.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { choose, DROP_GAP_MS, padHands, readJson, screenName, writeSettings } from '../e2e-steps';
import type { GamePage } from '../electron';
import type { Machine } from '.';

export const SLOW = { timeout: 30_000 };

export const named = ({ dataDir }: Machine, name: string, versus: object = {}) =>
  writeSettings(dataDir, {
    version: 2,
    profiles: [{ id: name.toLowerCase(), name }],
    versus: { rounds: 1, ...versus },
  });

export const seated = ({ page }: GamePage) => page.locator('.seat .player-row');

/** From the lobby, by way of its Network item. */
export const chooseNetwork = (game: GamePage, label: string) =>
  choose(game, padHands(game.pads[0]), 'Network', label);

/** Presses the on-screen keys of a code or an address, and then Done. */
export async function enterByPad(game: GamePage, text: string) {
  await game.screen('name-entry');
  for (const key of text) await choose(game, padHands(game.pads[0]), key);
  await game.pads[0].tap('start');
}

/** Drops pieces until the round is lost. */
export async function loseRound(game: GamePage) {
  const banner = game.page.locator('.banner.round, .banner.count');
  await game.screen('play');
  await expect(banner).toHaveCount(0, SLOW);
  while ((await banner.count()) === 0 && (await screenName(game)) === 'play') {
    await game.pads[0].tap('up');
    await game.page.waitForTimeout(DROP_GAP_MS);
  }
}

/** The one replay that a machine has stored, without the ids by which it knows the players. */
export async function storedMatch({ dataDir }: Machine, over = true) {
  const entries = async () => (await readJson(dataDir, 'scores.json'))?.[over ? 'duels' : 'extras'] ?? [];
  await expect.poll(entries, SLOW).toHaveLength(1);
  const [file] = (await readdir(join(dataDir, 'replays'))).filter((name) => name.endsWith('.twreplay'));
  const replay = await readJson(dataDir, join('replays', file));
  return { ...replay, players: replay.players.map(({ name, cpu }) => ({ name, cpu, profile: '' })) };
}
