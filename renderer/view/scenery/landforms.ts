// The stepped silhouettes of a scene.
import type { Landform, Scene, Silhouette } from '../../../shared/content/scenes';
import { type Random, roll } from '../../../shared/rules/random';
import { clamp, range } from '../../../shared/util';
import { between, type Block, columnsOf, REACH, scatter, SCENE_HEIGHT, snap, wave } from './blocks';

interface Land {
  readonly body: readonly Block[];
  /** Lit windows, snow, lava, fireflies or glints. */
  readonly details?: readonly Block[];
}

type Builder = (random: Random, silhouette: Silhouette, scene: Scene) => Land;

const STEP = 1.2;

const pillar = (x: number, top: number, width: number): Block => [x, top, width, SCENE_HEIGHT - top];

/** Columns whose tops follow `height`, which is 0 at the base and 1 at the full rise. */
const ground = ({ base, rise }: Silhouette, width: number, height: (x: number) => number): Block[] =>
  columnsOf(width).map((x) => pillar(x, base - snap(rise * height(x), STEP), width));

function rolling(random: Random, span: number): (x: number) => number {
  const [broad, fine] = [wave(random, span), wave(random, span / 3.3)];
  return (x) => 0.82 * broad(x) + 0.18 * fine(x);
}

const hills: Builder = (random, silhouette) => ({ body: ground(silhouette, 2, rolling(random, 30)) });

const dunes: Builder = (random, silhouette) => ({ body: ground(silhouette, 3, wave(random, 36)) });

const mesas: Builder = (random, silhouette) => {
  const [height, level] = [rolling(random, 19), wave(random, 47)];
  const cliff = (x: number): number =>
    height(x) > 0.56 ? snap(0.55 + 0.5 * level(x), 0.25) : 1.5 * height(x) ** 2;
  return { body: ground(silhouette, 1.5, cliff) };
};

const islands: Builder = (random, silhouette) => {
  const height = rolling(random, 24);
  return { body: ground(silhouette, 1.5, (x) => Math.max(0, 2 * height(x) - 0.9)) };
};

/** They rise towards the sides of the window, and leave the middle open. */
const rocks: Builder = (random, silhouette) => {
  const height = rolling(random, 11);
  return {
    body: ground(silhouette, 2.4, (x) => (0.45 + 0.55 * height(x)) * clamp((Math.abs(x) - 48) / 36, 0.2, 1)),
  };
};

const water: Builder = (random, { base }, { disc }) => {
  const path = range(0, 12).map((row): Block => {
    const width = disc.radius * between(random, 0.9, 2) * (1 - row / 15);
    return [disc.x - width / 2 + between(random, -2.5, 2.5), base + 0.6 + row * 1.8, width, 0.6];
  });
  const ripples = scatter(random, 1, 6).map((x): Block => {
    const depth = between(random, 0.05, 1);
    return [x, base + 26 * depth, 1 + 3 * depth, 0.2];
  });
  return { body: [pillar(-REACH, base, 2 * REACH)], details: [...path, ...ripples] };
};

const mountains: Builder = (random, silhouette) => {
  const summits = scatter(random, 20, 38).map((x) => ({
    x,
    top: between(random, 0.55, 1),
    reach: between(random, 26, 38),
  }));
  const rough = wave(random, 3.5);
  const body = ground(silhouette, STEP, (x) =>
    Math.max(
      0,
      ...summits.map(({ top, reach, x: middle }) => top - Math.abs(x - middle) / reach + 0.06 * rough(x)),
    ),
  );
  const edge = wave(random, 2.4);
  const details = body.flatMap(([x, top, width]): Block[] => {
    const snowLine = silhouette.base - snap(silhouette.rise * (0.5 + 0.15 * edge(x)), STEP);
    return top < snowLine ? [[x, top, width, snowLine - top]] : [];
  });
  return { body, details };
};

/** It stands on the other side of the well from the sun. */
const volcano: Builder = (random, silhouette, { disc }) => {
  const middle = snap(-disc.x, STEP);
  const foothills = rolling(random, 22);
  const cone = (x: number): number => Math.min(1, Math.max(0, 1 - (Math.abs(x - middle) - 5) / 52) ** 1.8);
  const summit = silhouette.base - snap(silhouette.rise, STEP);
  const streams = [-1, 0.2, 1].flatMap((lean) => {
    let x = middle + snap(2.4 * lean, STEP);
    return range(1, 13 + roll(random, 14)).map((row): Block => {
      if (roll(random, 3) > 0) x += (STEP / 2) * Math.sign(lean + between(random, -1.3, 1.3));
      return [x, summit + row * STEP, STEP * (1.3 - row / 32), STEP];
    });
  });
  const sparks = range(1, 34).map((): Block => {
    const [height, size] = [between(random, 1, 17), between(random, 0.3, 0.9)];
    return [middle + between(random, -1, 1) * (3 + height * 0.7), summit - height, size, size];
  });
  return {
    body: ground(silhouette, STEP, (x) => Math.max(cone(x), 0.3 * foothills(x))),
    details: [[middle - 4 * STEP, summit, 9 * STEP, STEP], ...streams, ...sparks],
  };
};

const pines: Builder = (random, silhouette) => {
  const { base, rise } = silhouette;
  const height = rolling(random, 34);
  const floor = (x: number): number => 0.3 * height(x);
  const trees = scatter(random, rise * 0.12, rise * 0.5).flatMap((x) => {
    const tall = rise * between(random, 0.45, 0.8);
    const top = base - rise * floor(x) - tall;
    const row = tall / 11;
    const boughs = range(0, 11).map((index): Block => {
      const width = row * (0.6 + 0.55 * index - (index > 0 && index % 3 === 0 ? 1 : 0));
      return [x - width / 2, top + index * row, width, row * 1.05];
    });
    return [...boughs, pillar(x - 3 * row, top + tall, 6 * row)];
  });
  const fireflies = scatter(random, 1, 9).map((x): Block => [
    x,
    base - between(random, 0, rise * 0.8),
    0.4,
    0.4,
  ]);
  return { body: [...ground(silhouette, 2.4, floor), ...trees], details: fireflies };
};

const cacti: Builder = (random, silhouette) => {
  const height = wave(random, 40);
  const plants = scatter(random, 14, 34).flatMap((x) => {
    const unit = between(random, 0.9, 1.7);
    const top = silhouette.base - silhouette.rise * height(x) - 9 * unit;
    const arms = [-1, 1].flatMap((side): Block[] => {
      const y = top + unit * between(random, 1.2, 3.6);
      return [
        [x + (0.2 + 2 * side) * unit, y, unit, 3 * unit],
        [x + (0.2 + Math.min(0, 1.6 * side)) * unit, y + 2.4 * unit, 2.6 * unit, unit],
      ];
    });
    return [pillar(x, top, 1.4 * unit), ...arms];
  });
  return { body: [...ground(silhouette, 3, height), ...plants] };
};

const towers: Builder = (random, { base, rise }) => {
  const body: Block[] = [];
  const details: Block[] = [];
  const pane = base / 130;
  for (let x = -REACH; x < REACH;) {
    const panes = 3 + roll(random, 4);
    const width = (2 * panes + 1) * pane;
    const top = base - rise * between(random, 0.3, 1) ** 2;
    body.push(pillar(x, top, width));
    if (roll(random, 2) === 0) body.push(pillar(x + 2 * pane, top - 2 * pane, width - 4 * pane));
    if (roll(random, 5) === 0) body.push(pillar(x + width / 2 - 0.15, top - 7 * pane, 0.3));
    for (let y = top + 2 * pane; y < SCENE_HEIGHT; y += 3 * pane)
      for (const column of range(0, panes - 1))
        if (roll(random, 6) === 0) details.push([x + (2 * column + 1) * pane, y, pane * 0.9, pane * 1.2]);
    x += width;
  }
  return { body, details };
};

export const LANDFORMS: Readonly<Record<Landform, Builder>> = {
  hills,
  dunes,
  mesas,
  islands,
  rocks,
  water,
  mountains,
  volcano,
  pines,
  cacti,
  towers,
};
