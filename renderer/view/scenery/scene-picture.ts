// Generates a scene's picture from its seed and colours.
import type { Scene } from '../../../shared/content/scenes';
import { seeded } from '../../../shared/rules/random';
import type { Shape } from './blocks';
import { LANDFORMS } from './landforms';
import { clouds, curtains, stars } from './sky';

/** How far down the window each of the sky's colours lies, in hundredths. */
export const SKY_STOPS = [0, 27, 52, 72] as const;
/** The glow reaches this many times the disc's radius. Its opacity is given at even steps from the middle. */
export const GLOW_REACH = 4.5;
export const GLOW_OPACITIES = [0.7, 0.42, 0.18, 0.05, 0] as const;

export interface ScenePicture {
  /** Behind the sun or moon, and in front of it, each from back to front. */
  readonly behind: readonly Shape[];
  readonly inFront: readonly Shape[];
}

export function scenePicture(scene: Scene): ScenePicture {
  const [starSeed, weatherSeed] = [seeded(scene.seed, 0), seeded(scene.seed, 1)];
  const land = scene.silhouettes.flatMap((silhouette, index): Shape[] => {
    const { form, colour, detail } = silhouette;
    const { body, details = [] } = LANDFORMS[form](seeded(scene.seed, 2 + index), silhouette, scene);
    return [
      { colour, opacity: 1, blocks: body },
      ...(detail ? [{ colour: detail, opacity: 0.85, blocks: details }] : []),
    ];
  });
  return {
    behind: [
      ...(scene.curtains ? curtains(weatherSeed, scene.curtains) : []),
      ...stars(starSeed, scene.stars),
    ],
    inFront: [...(scene.clouds ? [clouds(weatherSeed, scene.clouds)] : []), ...land],
  };
}
