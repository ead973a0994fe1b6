// Which scene is on show: that of the game or replay on screen, unless the settings keep one.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Scene, SCENE_IDS, sceneById, type SceneId, SCENES } from '../../shared/content/scenes';
import type { Goal } from '../../shared/engine/setup';
import { stageOf } from '../../shared/engine/stages';
import type { Match } from '../../shared/engine/state';
import { SECTION } from '../../shared/rules/levels';
import { at } from '../../shared/util';
import type { SettingsStore } from '../state/settings';
import { type MatchSource, subscribe } from './match-source';
import { lifetimeLines } from '../../shared/engine/zen';
import { stageOfMode, chapterOf } from '../../shared/content/journey';

const MENU_SCENE: SceneId = 'dusk';
/** A game of 15 levels passes through all eight scenes. */
const LEVELS_A_SCENE = 2;
/** Zen's level never changes, so its scenes go by the player's lifetime lines. */
const ZEN_LINES_A_SCENE = 50;

const FIRST_SCENE: Readonly<Record<Goal['kind'], SceneId>> = {
  endless: 'dusk',
  lines: 'dusk',
  level: 'dusk',
  practice: 'forest',
  zen: 'sea',
  rounds: 'city',
  race: 'sea',
  dig: 'desert',
  task: 'dusk',
  stages: 'peaks',
  time: 'aurora',
  survival: 'volcano',
};

export function scenesPassed(match: Match): number {
  const { seats } = match;
  const { rules, mode } = match.setup;
  if (mode.goal.kind === 'zen') return Math.floor(lifetimeLines(at(seats, 0), match) / ZEN_LINES_A_SCENE);
  if (mode.goal.kind === 'stages') return stageOf(at(seats, 0)) - 1;
  const level = Math.max(...seats.map(({ progress }) => progress.level));
  if (rules.progression.kind === 'pieces') return Math.floor(level / SECTION);
  return Math.floor(Math.max(0, level - rules.firstLevel) / LEVELS_A_SCENE);
}

export function sceneOf(match: Match): Scene {
  const { mode } = match.setup;
  const stage = stageOfMode(mode);
  if (stage) return sceneById(chapterOf(stage).scene);
  return at(SCENES, (SCENE_IDS.indexOf(FIRST_SCENE[mode.goal.kind]) + scenesPassed(match)) % SCENES.length);
}

export interface SceneStore {
  /** The scene on show, or null for the plain ground. */
  readonly value: Scene | null;
  /** Shows the scenes of a game or a replay, in place of any followed before it. Returns how to stop. */
  readonly follow: (source: MatchSource) => () => void;
  /** Likewise, for one scene. */
  readonly show: (id: SceneId) => () => void;
}

export function createSceneStore(settings: SettingsStore): SceneStore {
  const followed = signal<readonly ReadonlySignal<Scene>[]>([]);
  const shown = computed(() => {
    const { scene, skin } = settings.value.display;
    if (scene === 'plain' || skin === 'flat') return null;
    if (scene !== 'changing') return sceneById(scene);
    return followed.value.at(-1)?.value ?? sceneById(MENU_SCENE);
  });

  function add(scene: ReadonlySignal<Scene>): () => void {
    followed.value = [...followed.peek(), scene];
    return () => void (followed.value = followed.peek().filter((other) => other !== scene));
  }

  return {
    show: (id) => add(signal(sceneById(id))),
    get value() {
      return shown.value;
    },
    follow(source) {
      const scene = signal(sceneOf(source.match));
      const update = (): void => void (scene.value = sceneOf(source.match));
      const unsubscribe = subscribe(source, { advanced: update, jumped: update });
      const remove = add(scene);
      return () => {
        unsubscribe();
        remove();
      };
    },
  };
}
