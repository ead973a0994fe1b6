import { expect, test } from 'vitest';
import { modern } from '../../shared/content/rulesets/modern';
import type { Goal } from '../../shared/engine/setup';
import { SECOND } from '../../shared/time';
import { setupFor } from '../support/engine';
import { clearing, drop, runTo, seatOf, testMatch } from './forced-clears';

const gameFor = (goal: Goal) => testMatch(setupFor(modern, { mode: { goal } }));

test('a task is met by its last piece, and lost without it', () => {
  const statuses = [4, 3].map((rows) => {
    const game = gameFor({ kind: 'task', counter: 'quads', count: 1, pieces: 2 });
    drop(game, 0);
    drop(game, 0, clearing(game, rows));
    runTo(game, 10);
    return [game.match.phase, seatOf(game).status];
  });
  expect(statuses).toEqual([
    ['over', 'finished'],
    ['over', 'toppedOut'],
  ]);
});

test('a task to clear the garbage goes on while any is left', () => {
  const game = gameFor({ kind: 'task', counter: 'garbage', count: 1, pieces: null });
  const position = clearing(game, 4);
  drop(game, 0, position);
  expect(seatOf(game).status).toBe('playing');
  drop(game, 0, {
    ...position,
    board: position.board.slice(0, -1),
    piece: { shape: 'I', turn: 1, cells: [0, 1, 2, 3].map((y) => [9, y]) },
  });
  expect(seatOf(game).status).toBe('finished');
});

test('Survival with a limit is won by lasting it', () => {
  const game = gameFor({
    kind: 'survival',
    first: 4 * SECOND,
    last: 4 * SECOND,
    span: SECOND,
    lasts: 10 * SECOND,
  });
  runTo(game, 20_000);
  expect([game.match.time, seatOf(game).status]).toEqual([10 * SECOND, 'finished']);
});
