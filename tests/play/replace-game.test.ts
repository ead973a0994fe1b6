// No game is dropped without a word when another takes its place.
import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { replayOf } from '../../renderer/play/autosave';
import { type GameConfig, personOf, practiceConfig, versusConfig } from '../../renderer/play/game-config';
import { closeGame, type GameController } from '../../renderer/play/game-controller';
import { asksBeforeEnding, makeRoomForLaunch } from '../../renderer/play/replace-game';
import { startGame } from '../../renderer/play/start-game';
import { confirmReplaceGame } from '../../renderer/ui/game/confirm-replace';
import { createRouter } from '../../renderer/ui/router';
import type { Route } from '../../renderer/ui/routes';
import type { Services } from '../../renderer/ui/services';
import { modern } from '../../shared/content/rulesets/modern';
import { type HeadlessApp, useGameTimers, wait } from '../support/headless-app';
import { dropPieces, household, leave, playMarathon, soloFor } from '../support/household';

beforeEach(() => void useGameTimers());
afterEach(() => void vi.useRealTimers());

/** Has room for many pieces dropped down the middle. */
const TALL = { ...modern, height: 60, entry: { ...modern.entry, row: 60 } };

/** Asks to start `config` as the screens do. `started` says whether it went ahead without a question. */
function request(app: HeadlessApp, config: GameConfig, game?: GameController, ...routes: Route[]) {
  const router = createRouter();
  if (game) router.open({ screen: 'game', game, hints: [], coach: null, retrying: signal(false) });
  routes.forEach(router.open);
  let started = false;
  confirmReplaceGame({ ...app, router } as unknown as Services, config, () => {
    started = true;
    if (game) closeGame(game);
    startGame(app, config);
  });
  return { started, question: router.top.screen === 'confirm' ? router.top : null };
}

test('Retry records a game that would be its player’s best, and says so', async () => {
  const { app, restart } = await household('Ann', 'Bob');
  await playMarathon(app, 'Ann', 1);
  await playMarathon(app, 'Bob', 8);
  const game = dropPieces(app, soloFor(app, 'Ann'), 6);
  expect(request(app, game.config, game).started).toBe(true);
  expect(app.notices.value).toMatchObject([{ text: 'That game was your best, so it is in Records.' }]);
  expect((await restart()).library.value.games.at(-1)).toMatchObject({
    id: game.id,
    name: 'Ann',
    verified: true,
  });
});

test.each([
  ['a worse game', 'marathon', 1],
  ['an unfinished race', 'sprint', 4],
  ['a game with no piece placed', 'ultra', 0],
])('Retry drops %s at once', async (_, mode, pieces) => {
  const { app, restart } = await household('Ann');
  await playMarathon(app, 'Ann', 3);
  const game = dropPieces(app, soloFor(app, 'Ann', mode), pieces);
  expect(request(app, game.config, game).started).toBe(true);
  expect((await restart()).library.value.games).toHaveLength(1);
});

test('Retry asks about a game of a minute', async () => {
  const { app } = await household('Ann');
  const game = dropPieces(app, soloFor(app, 'Ann', 'sprint'), 1);
  wait(game, 60_000);
  expect(request(app, game.config, game)).toMatchObject({
    started: false,
    question: { action: 'End it and start' },
  });
  expect(game.stage.value).toBe('paused');
  await app.settled();
});

test('a game saved for later gets a question however short it is, also after a restart', async () => {
  const { app, restart } = await household('Ann', 'Bob');
  const game = dropPieces(app, soloFor(app, 'Ann', 'sprint'), 1);
  leave(game);
  expect(request(app, game.config).started).toBe(false);
  const later = await restart();
  const { started, question } = request(later, soloFor(later, 'Bob'));
  expect([started, question?.text]).toEqual([false, expect.stringContaining('Ann played Sprint · Modern')]);
  question?.done();
  expect((await restart(later)).library.value.games).toMatchObject([{ id: game.id, name: 'Ann' }]);
});

test('a saved game with no piece placed is replaced without one', async () => {
  const { app } = await household('Ann');
  leave(dropPieces(app, soloFor(app, 'Ann'), 0));
  expect(request(app, soloFor(app, 'Ann')).started).toBe(true);
  await app.settled();
});

test('saved Practice gets a question too, but not between two tries from Review', async () => {
  const { app } = await household('Ann');
  const config = practiceConfig(modern, personOf(app.settings.profile));
  const game = dropPieces(app, config, 1);
  leave(game);
  const review = { screen: 'review', replay: replayOf(game), seat: 0 } as const;
  expect(request(app, config).question?.action).toBe('Replace it');
  expect(request(app, config, undefined, review).started).toBe(false);
  expect(request(app, config, undefined, { ...review, tried: 0 }).started).toBe(true);
  await app.settled();
});

test.each([
  [19, true],
  [20, false],
])('Start over in Practice with %d pieces placed goes ahead at once: %s', async (pieces, started) => {
  const { app } = await household('Ann');
  const config = practiceConfig(TALL, personOf(app.settings.profile));
  expect(request(app, config, dropPieces(app, config, pieces)).started).toBe(started);
  await app.settled();
});

test.each([
  [1000, true],
  [60_000, false],
])('Retry %d ms after taking over a long replay goes ahead at once: %s', async (played, started) => {
  const { app } = await household('Ann');
  const watched = dropPieces(app, { ...soloFor(app, 'Ann', 'sprint'), rules: TALL }, 1);
  wait(watched, 60_000);
  leave(watched);
  const config = { ...watched.config, ranked: false, from: { match: watched.match, log: watched.log } };
  const game = dropPieces(app, config, 1);
  wait(game, played);
  expect(request(app, config, game).started).toBe(started);
  await app.settled();
});

test.each([
  [1000, true, 1],
  [15_000, false, 0],
])('a launch by flags over a saved game of %d ms starts at once: %s', async (length, started, recorded) => {
  const { app, restart } = await household('Ann');
  const game = dropPieces(app, soloFor(app, 'Ann', 'sprint'), 1);
  wait(game, length);
  leave(game);
  const later = await restart();
  const config = soloFor(later, 'Ann');
  makeRoomForLaunch(later, config);
  expect(request(later, config).started).toBe(started);
  expect((await restart(later)).library.value.games).toHaveLength(recorded);
});

test.each([
  [0, true],
  [1, false],
])('a match with %d pieces placed restarts at once: %s', async (pieces, started) => {
  const { app } = await household('Ann', 'Bob');
  const players = app.settings.value.profiles.map(personOf);
  const game = dropPieces(app, versusConfig(app.settings.value, players, [null, null]), pieces);
  expect(request(app, game.config, game).started).toBe(started);
  await app.settled();
});

test('one person cannot end a match with another without a question, once a piece is placed', async () => {
  const { app } = await household('Ann', 'Bob');
  const match = () =>
    versusConfig(app.settings.value, app.settings.value.profiles.map(personOf), [null, null]);
  const asks = [
    dropPieces(app, match(), 0),
    dropPieces(app, match(), 1),
    dropPieces(app, soloFor(app, 'Ann'), 1),
  ].map(asksBeforeEnding);
  expect(asks).toEqual([false, true, false]);
  await app.settled();
});
