import { signal } from '@preact/signals';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import type { MatchListener } from '../../renderer/play/match-source';
import { createSceneStore, sceneOf } from '../../renderer/play/scene-choice';
import type { SettingsStore } from '../../renderer/state/settings';
import { resolveMode, rulesetsFor, SOLO_MODES, stages } from '../../shared/content/modes';
import { RULESET_OPTIONS } from '../../shared/content/rulesets';
import { arcade } from '../../shared/content/rulesets/arcade';
import { modern } from '../../shared/content/rulesets/modern';
import { SCENE_IDS } from '../../shared/content/scenes';
import { createMatch } from '../../shared/engine/match';
import { displaySchema } from '../../shared/stored/display-settings';
import { range } from '../../shared/util';
import { setupFor, versusFor } from '../support/engine';

const atLevel = (level: number, rules = modern) => createMatch(setupFor(rules, { level }));

function firstMatchOf(mode: (typeof SOLO_MODES)[number]) {
  const [ruleset] = rulesetsFor(mode, RULESET_OPTIONS);
  return createMatch(setupFor(ruleset.rules, { mode: resolveMode(mode, ruleset, undefined) }));
}

function store(display: object = {}) {
  const settings = signal({ display: v.parse(displaySchema, display) });
  return createSceneStore(settings as unknown as SettingsStore);
}

test('every second level brings the next scene, and after the last comes the first', () => {
  const seen = range(1, 18).map((level) => sceneOf(atLevel(level)).id);
  expect(seen).toEqual([...SCENE_IDS, 'dusk'].flatMap((id) => [id, id]));
});

test('where each piece adds a level, each hundred brings the next scene', () => {
  const seen = [0, 99, 100, 799, 999].map((level) => sceneOf(atLevel(level, arcade)).id);
  expect(seen).toEqual(['dusk', 'dusk', 'forest', 'volcano', 'forest']);
});

test('each solo mode, and Versus, begins in a scene of its own', () => {
  const matches = [...SOLO_MODES.map(firstMatchOf), createMatch(versusFor(modern))];
  expect(new Set(matches.map(sceneOf)).size).toBe(matches.length);
});

test('each stage has the next scene', () => {
  const match = firstMatchOf(stages);
  match.seats[0].tally.stages = 1;
  expect([sceneOf(firstMatchOf(stages)).id, sceneOf(match).id]).toEqual(['peaks', 'aurora']);
});

test('the scene follows a game, then a replay opened over it, then the game again', () => {
  const scene = store();
  const [game, replay] = [3, 5].map((level) => ({
    match: atLevel(level),
    listeners: new Set<MatchListener>(),
  }));
  const seen = [scene.value?.id];
  const after = (step: () => unknown) => (step(), seen.push(scene.value?.id));
  const stopGame = scene.follow(game);
  game.match = atLevel(7);
  after(() => game.listeners.forEach(({ advanced }) => advanced?.([])));
  const stopReplay = scene.follow(replay);
  replay.match = atLevel(9);
  after(() => replay.listeners.forEach(({ jumped }) => jumped?.()));
  after(stopReplay);
  after(stopGame);
  expect(seen).toEqual(['dusk', 'sea', 'desert', 'sea', 'dusk']);
  expect(game.listeners.size + replay.listeners.size).toBe(0);
});

test.each([
  [{ scene: 'aurora' }, 'aurora'],
  [{ scene: 'plain' }, undefined],
  [{ scene: 'aurora', skin: 'flat' }, undefined],
  [{ scene: 'unknown' }, 'city'],
])('with the settings %j, level 5 shows %s', (display, id) => {
  const scene = store(display);
  scene.follow({ match: atLevel(5), listeners: new Set() });
  expect(scene.value?.id).toBe(id);
});
