// Zen's well and the Daily calendar, which share the score file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { endGame, type GameController, pause } from '../../renderer/play/game-controller';
import { launchConfig, startGame } from '../../renderer/play/start-game';
import { playCard } from '../../renderer/ui/setup/card-choice';
import { ZEN_CARD } from '../../shared/content/play-cards';
import { modern } from '../../shared/content/rulesets/modern';
import { parseStart } from '../../shared/engine/start-text';
import { lifetimeLines } from '../../shared/engine/zen';
import { writeBoard } from '../../shared/rules/board-text';
import { dailyResults } from '../../shared/stored/daily-results';
import { copyOf, folderWith } from '../main/temp-folder';
import { type HeadlessApp, startHeadless, useGameTimers, wait } from '../support/headless-app';
import { withScreens } from '../support/headless-screens';
import { dropPieces, household, leave, soloFor } from '../support/household';

beforeEach(() => void useGameTimers());
afterEach(() => void vi.useRealTimers());

const zen = (app: HeadlessApp, rules = 'modern') => launchConfig(app, { mode: 'zen', rules, seed: null });

function stateOf({ match }: GameController) {
  const [seat] = match.seats;
  const { board, piece, queue } = seat;
  return {
    board: writeBoard(board),
    piece: piece?.shape.name,
    next: queue.slice(0, 5),
    lines: lifetimeLines(seat, match),
  };
}

const nextTime = (app: HeadlessApp, rules?: string) => stateOf(startGame(app, zen(app, rules)));

/** Gives the player 40 lines, and a well in which dropping the first piece clears one more. */
function prepareLine({ library, settings }: HeadlessApp) {
  const position = parseStart(modern, { board: ['###....###', '#########.'], queue: 'I' });
  library.change({
    kind: 'zen',
    well: { profile: settings.profile.id, rules: 'modern', lines: 40, position },
  });
}

test('each player has a well under each set of rules, and one count of lines', async () => {
  const { app, restart } = await household('Ann', 'Bob');
  prepareLine(app);
  const [first, second] = ['modern', 'pento'].map((rules) => {
    const game = dropPieces(app, zen(app, rules), 3);
    leave(game);
    return stateOf(game);
  });
  const again = await restart();
  expect([nextTime(again), nextTime(again, 'pento')]).toEqual([first, second]);
  expect([first.lines, second.lines]).toEqual([41, 41]);
  again.settings.change({ profile: 'bob' });
  expect(nextTime(again)).toMatchObject({ board: [], lines: 0 });
});

test('Zen neither asks about an unfinished game nor displaces it, and leaves no result or replay', async () => {
  const { app, restart } = await household('Ann');
  const unfinished = dropPieces(app, soloFor(app, 'Ann'), 3);
  leave(unfinished);
  const { services } = withScreens(app);
  playCard(services, ZEN_CARD);
  expect(services.router.top.screen).toBe('game');
  services.router.reset();
  const long = dropPieces(app, zen(app), 60);
  expect([long.stage.value, long.log.length < 10]).toEqual(['play', true]);
  leave(long);
  const again = await restart();
  expect(again.savedGames.value.map(({ id }) => id)).toEqual([unfinished.id]);
  expect(again.library.value).toMatchObject({
    games: [],
    extras: [],
    replays: [],
    zen: [{ profile: 'ann' }],
  });
});

/** A data folder as a kill leaves it, after a Daily and in the middle of Zen. */
async function killedInZen() {
  const folder = folderWith({});
  const app = await startHeadless(folder);
  const daily = dropPieces(app, launchConfig(app, { mode: 'daily', rules: 'modern', seed: null }), 2);
  pause(daily);
  endGame(daily);
  prepareLine(app);
  const game = dropPieces(app, zen(app), 3);
  wait(game, 500);
  await app.settled();
  return { folder: copyOf(folder), kept: { well: stateOf(game), days: [daily.id] } };
}

const keptIn = (app: HeadlessApp) => ({
  well: nextTime(app),
  days: [...dailyResults(app.library.value.games, app.settings.profile.id).values()].map(
    ({ best }) => best.id,
  ),
});

test('the well and the calendar survive a kill, and then a rename', async () => {
  const { folder, kept } = await killedInZen();
  const app = await startHeadless(folder);
  app.settings.changeProfile(app.settings.profile.id, { name: 'Zoë' });
  await app.settled();
  expect(keptIn(await startHeadless(folder))).toEqual(kept);
  expect(kept.well.lines).toBe(41);
});

async function openDamaged(damage: (text: string) => string) {
  const { folder, kept } = await killedInZen();
  const path = join(folder, 'scores.json');
  writeFileSync(path, damage(readFileSync(path, 'utf8')));
  return { app: await startHeadless(folder), kept };
}

test.each<[string, (text: string) => string]>([
  ['empty', () => ''],
  ['cut short', (text) => text.slice(0, text.length >> 1)],
  ['not an object', () => '[]'],
])('they come from the backup of a score file that is %s', async (_, damage) => {
  const { app, kept } = await openDamaged(damage);
  expect(keptIn(app)).toEqual(kept);
});

test.each([
  ['cannot be read', { rows: 'x' }],
  ['does not fit its rules', { rows: [[1, 1, 1, 0]] }],
])('a well that %s starts empty, and its lines and the calendar stay', async (_, change) => {
  const { app, kept } = await openDamaged((text) => {
    const scores = JSON.parse(text);
    Object.assign(scores.zen[0].position, change);
    return JSON.stringify(scores);
  });
  expect(keptIn(app)).toMatchObject({ well: { board: [], lines: 41 }, days: kept.days });
});

test('a Daily whose day cannot be read enters no ordinary table', async () => {
  const { app, kept } = await openDamaged((text) => text.replace(/"day": ?"[^"]*"/, '"day": 7'));
  expect([keptIn(app), app.library.value.games[0].day]).toEqual([{ ...kept, days: [] }, '']);
});
