// The bursts, rings and fireworks that reward a feat. `size` is the feat's (see `feat-size.ts`).
import { cellAt, colourOf } from '../../shared/rules/board';
import type { ClearStep } from '../../shared/rules/clears';
import type { Point } from '../../shared/rules/ruleset';
import { clamp, range } from '../../shared/util';
import { type Chunk, drawChunks, type Flight } from './chunks';
import { faded, pixelY } from './draw-cells';
import { drawRing } from './explosion';
import { FEAT } from './feat-size';
import { AMBER, colourAt, festiveColour, MINT, PAPER } from './palette';
import { between, type Particles } from './particles';

const MAX_CHUNKS = 130;
const RING_MS = 650;
const RING_GAP_MS = 110;
const ROCKETS = 6;
const ROCKET_GAP_MS = 170;

function flying(chunks: readonly Chunk[], flight: Flight): Particles {
  const ms = flight.ms + Math.max(0, ...chunks.map(({ delayMs }) => delayMs));
  return { ms, behind: true, draw: (grid, age) => drawChunks(grid, chunks, flight, age * ms) };
}

/** Each cleared cell breaks into chunks of its own colour, from the middle of its row outward. */
export function burst({ before, rows }: ClearStep, size: number): Particles {
  const { width } = before;
  const each = clamp(Math.floor(MAX_CHUNKS / (rows.length * width)), 1, 2 + (size >> 1));
  const force = 4 + 1.5 * size;
  const chunks = rows.flatMap((y) =>
    range(0, each * width - 1).map((n): Chunk => {
      const x = Math.floor(n / each);
      const outward = (x + 0.5) / width - 0.5;
      return {
        x: x + between(0.2, 0.8),
        y: y + between(0.3, 0.8),
        dx: force * (0.6 * outward + between(-0.3, 0.3)),
        dy: force * between(1, 2.9),
        spin: between(-9, 9),
        size: between(0.22, 0.4 + 0.03 * size),
        colour: colourAt(colourOf(cellAt(before, x, y))),
        delayMs: 100 * Math.abs(outward),
      };
    }),
  );
  return { ...flying(chunks, { ms: 520 + 80 * size, fall: 1.9 * force, width }), overBuried: true };
}

/** Rings spread from `centre` to the walls: two for a quad, and more for greater feats. */
export function rings(width: number, height: number, centre: Point, size: number): Particles {
  const count = 2 + size - FEAT.quad;
  const ms = RING_MS + RING_GAP_MS * (count - 1);
  return {
    ms,
    behind: true,
    draw(grid, age) {
      const { context, cell } = grid;
      context.save();
      context.beginPath();
      context.rect(grid.left, pixelY(grid, height), width * cell, height * cell);
      context.clip();
      for (let n = 0; n < count; n++) {
        const spread = (age * ms - n * RING_GAP_MS) / RING_MS;
        if (spread <= 0 || spread >= 1) continue;
        const colour = size === FEAT.allClear ? festiveColour(n) : n % 2 === 0 ? AMBER : PAPER;
        const radius = (width / 2 + size / 2) * (1 - (1 - spread) ** 2);
        faded(grid, 0.7 * (1 - spread), () =>
          drawRing(grid, centre, radius, 0.08 + 0.22 * (1 - spread), colour),
        );
      }
      context.restore();
    },
  };
}

/** For an all clear, a cleared stage or a finished game. */
export function fireworks(width: number, height: number): Particles {
  const chunks = range(0, ROCKETS - 1).flatMap((rocket) => {
    const x = width * (0.5 + (rocket % 2 === 0 ? -1 : 1) * between(0.1, 0.3));
    const y = height * (0.2 + (0.6 * ((rocket * 2) % 5)) / 4);
    return range(0, 23).map((n): Chunk => {
      const [angle, speed] = [(n * Math.PI) / 12, (height / 20) * (n % 2 === 0 ? 5 : 3)];
      return {
        x,
        y,
        dx: speed * Math.cos(angle),
        dy: speed * Math.sin(angle) + 1,
        spin: between(-6, 6),
        size: 0.4,
        colour: festiveColour(rocket + 3 * (n % 2)),
        delayMs: rocket * ROCKET_GAP_MS,
      };
    });
  });
  return flying(chunks, { ms: 850, fall: 2.5, width });
}

/** For a new level or grade: sparks stream up inside both walls. */
export function risingSparks(width: number, height: number): Particles {
  const chunks = range(0, 39).map((n): Chunk => ({
    x: n % 2 === 0 ? between(0.2, 0.9) : width - between(0.2, 0.9),
    y: between(0.5, height / 2),
    dx: 0,
    dy: height * between(0.35, 0.5),
    spin: between(-4, 4),
    size: between(0.18, 0.36),
    colour: n % 3 === 0 ? AMBER : MINT,
    delayMs: between(0, 350),
  }));
  return { ...flying(chunks, { ms: 700, fall: 0, width }), overBuried: true };
}
