// What stands in a scene's sky: stars, clouds and northern lights.
import type { Random } from '../../../shared/rules/random';
import { range } from '../../../shared/util';
import { between, type Block, columnsOf, REACH, scatter, type Shape, snap, wave } from './blocks';
import { HIGH_SKY } from './brightness';

export function stars(random: Random, count: number): Shape[] {
  const all = range(1, count).map((): Block => {
    const size = 0.18 + 0.25 * between(random, 0, 1) ** 3;
    return [between(random, -REACH, REACH), 48 * between(random, 0, 1) ** 1.4, size, size];
  });
  return [
    { colour: '#696890', opacity: 1, blocks: all.filter(([, y]) => y < HIGH_SKY) },
    { colour: '#ffffff', opacity: 0.35, blocks: all.filter(([, y]) => y >= HIGH_SKY) },
  ];
}

export function clouds(random: Random, colour: string): Shape {
  const blocks = scatter(random, 18, 40).flatMap((x) => {
    const [y, width] = [HIGH_SKY + between(random, 4, 24), between(random, 14, 30)];
    return [0.55, 1, 0.6, 0.28].map((share, row): Block => [
      x + width * (1 - share) * between(random, 0.25, 0.7),
      y - row * 1.2,
      width * share,
      1.2,
    ]);
  });
  return { colour, opacity: 0.3, blocks };
}

/** Each curtain is brightest at its hem, and fades upwards in steps. */
export function curtains(random: Random, colour: string): Shape[] {
  const width = 1.6;
  return [48, 61].flatMap((lowest) => {
    const [hem, length] = [wave(random, 27), wave(random, 9)];
    const rays = columnsOf(width).map((x) => ({
      x,
      bottom: snap(lowest - 13 * hem(x), 0.8),
      tall: 13 + 10 * length(x) + between(random, 0, 5),
    }));
    return [1, 0.78, 0.58, 0.42, 0.28, 0.17, 0.08].map((share) => ({
      colour,
      opacity: 0.13 - 0.1 * share,
      blocks: rays.map(({ x, bottom, tall }): Block => [x, bottom - tall * share, width, tall * share]),
    }));
  });
}
