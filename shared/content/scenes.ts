// The scenes behind the game, as data. `renderer/view/scenery/` generates each picture from its seed and colours.
import { type Message, msg } from '../messages/translate';
import { at } from '../util';

/** In the order that a game passes through them. */
export const SCENE_IDS = ['dusk', 'forest', 'city', 'sea', 'desert', 'peaks', 'aurora', 'volcano'] as const;
export type SceneId = (typeof SCENE_IDS)[number];

export type Landform =
  | 'hills'
  | 'pines'
  | 'towers'
  | 'islands'
  | 'water'
  | 'rocks'
  | 'mesas'
  | 'dunes'
  | 'cacti'
  | 'mountains'
  | 'volcano';

/** Lengths are in hundredths of the window's height: `x` from its middle, and `y` down from its top. */
export interface Silhouette {
  readonly form: Landform;
  /** The `y` of its lowest ground, and how far it rises above that. */
  readonly base: number;
  readonly rise: number;
  readonly colour: string;
  /** The colour of its lit windows, snow, lava or glints, if it has any. */
  readonly detail?: string;
}

export interface Scene {
  readonly id: SceneId;
  readonly name: Message;
  readonly song: SceneId;
  readonly seed: number;
  /** From the top down to the horizon. */
  readonly sky: readonly [string, string, string, string];
  /** The sun or the moon. */
  readonly disc: {
    readonly x: number;
    readonly y: number;
    readonly radius: number;
    readonly colour: string;
    readonly glow: string;
    readonly crescent?: true;
  };
  readonly stars: number;
  /** The colour of its clouds, or of its northern lights. */
  readonly clouds?: string;
  readonly curtains?: string;
  /** From the farthest to the nearest. */
  readonly silhouettes: readonly [Silhouette, Silhouette, Silhouette];
}

const LOOKS: Readonly<Record<SceneId, Omit<Scene, 'id' | 'song'>>> = {
  dusk: {
    name: msg('Dusk'),
    seed: 11,
    stars: 260,
    sky: ['#1d1640', '#50265f', '#a8476f', '#f79a62'],
    disc: { x: 55, y: 54, radius: 11, colour: '#ffdca0', glow: '#ffb482' },
    silhouettes: [
      { form: 'hills', base: 74, rise: 17, colour: '#853c6a' },
      { form: 'hills', base: 85, rise: 18, colour: '#4d2454' },
      { form: 'hills', base: 97, rise: 16, colour: '#1f1533' },
    ],
  },
  forest: {
    name: msg('Forest'),
    seed: 5,
    stars: 120,
    sky: ['#0b2230', '#154651', '#4a9484', '#dbe6a8'],
    disc: { x: -56, y: 50, radius: 9, colour: '#fbf6d2', glow: '#e4f0b4' },
    silhouettes: [
      { form: 'hills', base: 73, rise: 18, colour: '#4f9580' },
      { form: 'pines', base: 83, rise: 17, colour: '#22605a' },
      { form: 'pines', base: 97, rise: 27, colour: '#0b272d', detail: '#e8f58c' },
    ],
  },
  city: {
    name: msg('City'),
    seed: 8,
    stars: 260,
    sky: ['#0c0b2b', '#221a58', '#52308c', '#d0589f'],
    disc: { x: -62, y: 42, radius: 5.5, colour: '#f3e9ff', glow: '#9f7ce0' },
    silhouettes: [
      { form: 'towers', base: 72, rise: 28, colour: '#46308a' },
      { form: 'towers', base: 85, rise: 28, colour: '#261c5c', detail: '#9783dd' },
      { form: 'towers', base: 98, rise: 25, colour: '#0f0d2a', detail: '#ffcf70' },
    ],
  },
  sea: {
    name: msg('Sea'),
    seed: 4,
    stars: 60,
    clouds: '#ffe3d0',
    sky: ['#0d2552', '#194683', '#5aa5cc', '#ffd9b0'],
    disc: { x: -55, y: 61, radius: 10, colour: '#fff6d8', glow: '#ffe2b0' },
    silhouettes: [
      { form: 'islands', base: 69, rise: 13, colour: '#5583b0' },
      { form: 'water', base: 68, rise: 0, colour: '#1a5b92', detail: '#ffeac0' },
      { form: 'rocks', base: 99, rise: 22, colour: '#0a1f3c' },
    ],
  },
  desert: {
    name: msg('Desert'),
    seed: 21,
    stars: 60,
    clouds: '#ffc98a',
    sky: ['#2e1530', '#6e2a35', '#dc6c3c', '#ffd27a'],
    disc: { x: 56, y: 53, radius: 12.5, colour: '#fff0c0', glow: '#ffd080' },
    silhouettes: [
      { form: 'mesas', base: 74, rise: 19, colour: '#c8603c' },
      { form: 'dunes', base: 86, rise: 13, colour: '#8a3830' },
      { form: 'cacti', base: 96, rise: 9, colour: '#34161f' },
    ],
  },
  peaks: {
    name: msg('Peaks'),
    seed: 3,
    stars: 160,
    sky: ['#151c45', '#343d7c', '#8e8cc8', '#ffc9cf'],
    disc: { x: -58, y: 44, radius: 7, colour: '#fff4ec', glow: '#ffd5dc' },
    silhouettes: [
      { form: 'mountains', base: 76, rise: 36, colour: '#6c72b4', detail: '#f6ecfa' },
      { form: 'mountains', base: 88, rise: 27, colour: '#39427f', detail: '#a9b2e4' },
      { form: 'pines', base: 100, rise: 16, colour: '#131836' },
    ],
  },
  aurora: {
    name: msg('Aurora'),
    seed: 14,
    stars: 620,
    curtains: '#56f5b4',
    sky: ['#040818', '#0a1736', '#0e3350', '#17666c'],
    disc: { x: 58, y: 37, radius: 4.5, colour: '#e9f8ff', glow: '#4f8fb8', crescent: true },
    silhouettes: [
      { form: 'mountains', base: 81, rise: 18, colour: '#17425c', detail: '#8fd6d4' },
      { form: 'dunes', base: 89, rise: 9, colour: '#0e2a44' },
      { form: 'pines', base: 100, rise: 19, colour: '#050e1e' },
    ],
  },
  volcano: {
    name: msg('Volcano'),
    seed: 9,
    stars: 90,
    clouds: '#2a0e18',
    sky: ['#120810', '#380f1a', '#8c1f22', '#f2622c'],
    disc: { x: -57, y: 44, radius: 8, colour: '#ffab78', glow: '#f0502c' },
    silhouettes: [
      { form: 'mountains', base: 77, rise: 19, colour: '#701f26' },
      { form: 'volcano', base: 87, rise: 39, colour: '#34111b', detail: '#ff9a3c' },
      { form: 'mountains', base: 99, rise: 15, colour: '#13080f' },
    ],
  },
};

export const SCENES: readonly Scene[] = SCENE_IDS.map((id) => ({ id, song: id, ...LOOKS[id] }));

export const sceneById = (id: SceneId): Scene => at(SCENES, SCENE_IDS.indexOf(id));
