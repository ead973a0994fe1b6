import { computed, signal } from '@preact/signals';
import { expect, test } from 'vitest';
import type { MatchSource } from '../../renderer/play/match-source';
import { createSongChoice } from '../../renderer/play/song-choice';
import { type Scene, sceneById } from '../../shared/content/scenes';
import { createMatch } from '../../shared/engine/match';
import { RULESETS, setupFor } from '../support/engine';

function newGame() {
  const matchOn = (level: number) => createMatch(setupFor(RULESETS[0], { level }));
  const game = { match: matchOn(1), listeners: new Set() as MatchSource['listeners'] };
  function reach(level: number) {
    game.match = matchOn(level);
    for (const listener of game.listeners) listener.advanced?.([]);
  }
  return { game, reach };
}

test('a game plays the song of the scene on show, whatever its level', () => {
  const scene = signal<Scene | null>(sceneById('sea'));
  const [songOf, { game, reach }] = [createSongChoice(scene), newGame()];
  const song = computed(() => songOf(game));
  reach(9);
  expect(song.value).toBe('sea');
  scene.value = sceneById('desert');
  expect(song.value).toBe('desert');
});

test('on the plain ground the song changes as the level rises, and with each new game', () => {
  const [songOf, { game, reach }] = [createSongChoice({ value: null }), newGame()];
  const song = computed(() => songOf(game));
  const songs = [1, 2, 3, 5, 21].map((level) => (reach(level), song.value));
  expect(songs).toEqual(['downstream', 'downstream', 'dusk', 'clockwork', 'downstream']);
  expect(songOf(newGame().game)).toBe('dusk');
});
