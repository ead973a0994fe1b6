// Kills the real app around the start and the end of a game, and checks that the game is in Continue or in Records.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { modern } from '../../shared/content/rulesets/modern';
import { BUTTON } from '../../shared/engine/inputs';
import { advance, createMatch } from '../../shared/engine/match';
import { roll, seeded } from '../../shared/rules/random';
import type { Replay } from '../../shared/stored/replay';
import { MS, SECOND } from '../../shared/time';
import { running } from '../bench/start-app';
import { withDataDir } from '../support/electron/command';
import { setupFor } from '../support/engine';
import { openLibrary } from '../support/library';
import { replayOf } from '../support/replays';

const DROP_GAP_MS = 120;
/** A kill comes within one of these after the press, so that some land among the writes on any computer. */
const KILL_WITHIN_MS = [100, 300, 1000];
const LONG_GAME = 65 * SECOND;

/** What the next start will find. It reads a copy, so that the app itself has to recover the folder. */
const contentsOf = (folder: string) =>
  withDataDir(async (copy) => {
    cpSync(folder, copy, {
      recursive: true,
      filter: (path) => path === folder || /(\.json|\.log|replays?)$/.test(path),
    });
    const { games, calls, told, saveEverything } = openLibrary(copy);
    const [unfinished] = games.unfinished();
    const recovering = games.stored().ended.length > 0;
    const library = await calls.readLibrary(null);
    await saveEverything();
    assert.deepEqual(told, [], 'A file is damaged.');
    return { ...library, unfinished: unfinished as Replay | undefined, recovering };
  });

function dropsToTopOut(seed: number) {
  const match = createMatch(setupFor(modern, { seed }));
  let drops = 0;
  while (match.phase !== 'over') {
    const time = ++drops * DROP_GAP_MS * MS;
    advance(
      match,
      [BUTTON.hard, 0].map((held) => ({ time, seat: 0, held })),
      time + MS,
    );
  }
  return drops;
}

async function leaveUnfinished(folder: string, seed: number, length: number) {
  const { games, saveEverything } = openLibrary(folder);
  const game = replayOf(setupFor(modern, { seed }), [], {}, length);
  await games.begin(game);
  assert.equal(await saveEverything(), null);
  return game;
}

/** Plays up to the drop that ends the game. Returns the game's clock, in ms. */
async function playToLastDrop(page: Page, seed: number) {
  await page.locator('body[data-screen=play]').waitFor({ state: 'attached' });
  for (let drops = dropsToTopOut(seed); drops > 1; drops--) {
    await page.keyboard.press('Space');
    await sleep(DROP_GAP_MS);
  }
  return 1000 * Number((await page.locator('[data-stat=time]').textContent())?.split(':')[1]);
}

export async function killAppRepeatedly(folder: string, kills: number, firstSeed: number) {
  const random = seeded(firstSeed, 0);
  const found = { 'in Continue': 0, 'on their way to Records': 0, 'in Records': 0 };
  let before = await contentsOf(folder);
  for (let kill = 0; kill < kills; kill++) {
    const seed = firstSeed * 10_000 + 2 * kill;
    // Every other kill comes as a new game replaces a long one. The rest come as a game ends.
    const old = kill % 2 === 0 ? await leaveUnfinished(folder, seed + 1, LONG_GAME) : undefined;
    // The app does not ask before it replaces an empty game.
    if (!old && before.unfinished?.end) await leaveUnfinished(folder, seed + 1, 0);
    const delay = roll(random, KILL_WITHIN_MS[roll(random, KILL_WITHIN_MS.length)]);
    const args = [`--user-data-dir=${folder}`, `--seed=${seed}`];
    const played = await running({ args, inspectable: true }, (app) =>
      app.inspect(async (page) => {
        const confirm = page.getByRole('button', { name: 'End it and start' });
        if (old) await confirm.waitFor();
        const clock = old ? old.end : await playToLastDrop(page, seed);
        const press = old ? confirm.dispatchEvent('click') : page.keyboard.press('Space');
        await Promise.all([press.catch(() => null), sleep(delay).then(app.kill)]);
        return clock;
      }),
    );

    const after = await contentsOf(folder);
    const killed = old?.setup.seed ?? seed;
    const recorded = after.games.find((game) => game.seed === killed);
    const continued = after.unfinished?.setup.seed === killed ? after.unfinished : undefined;
    assert(!recorded !== !continued, `Game ${killed} must be in one of Continue and Records.`);
    const kept = recorded?.time ?? continued?.end ?? 0;
    assert(kept >= played - (old ? 0 : 1000), `Game ${killed} has ${kept} of its ${played} ms.`);
    for (const { id } of [...before.games, ...after.games])
      assert(
        after.games.some((game) => game.id === id && game.verified) && after.replays.includes(id),
        `The score or the replay of ${id} is lost.`,
      );
    found[continued ? 'in Continue' : after.recovering ? 'on their way to Records' : 'in Records']++;
    before = after;
  }
  const places = Object.entries(found).map(([place, games]) => `${games} ${place}`);
  console.log(`${kills} kills of the app: no game is lost (${places.join(', ')}).`);
}
