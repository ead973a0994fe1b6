// Short-lived effects that events trigger in a well. None hides the stack or the piece.
import { cellAt, colourOf } from '../../shared/rules/board';
import type { ClearStep } from '../../shared/rules/clears';
import { cellsOf, type Piece } from '../../shared/rules/piece';
import { roll, seeded } from '../../shared/rules/random';
import type { Point } from '../../shared/rules/ruleset';
import { clamp, range } from '../../shared/util';
import { drawSlab, faded, type Grid, pixelX, pixelY } from './draw-cells';
import { AMBER, colourAt, MINT, PAPER } from './palette';

export interface Particles {
  readonly ms: number;
  /** Whether it is drawn under the stack. Only then may it be solid. */
  readonly behind?: boolean;
  /** Whether, being behind, it also shows over the cells that lie well under the top of the stack. */
  readonly overBuried?: boolean;
  /** `age` runs from 0 to 1. */
  readonly draw: (grid: Grid, age: number) => void;
}

export function trail(piece: Piece, rows: number): Particles {
  const tops = new Map<number, number>();
  for (const [x, y] of cellsOf(piece)) tops.set(x, Math.max(tops.get(x) ?? 0, y + 1));
  const colour = colourAt(piece.shape.colour);
  return {
    ms: 150,
    draw(grid, age) {
      const length = Math.min(rows, 9) * (1 - age);
      for (const [x, y] of tops) {
        const fade = grid.context.createLinearGradient(0, pixelY(grid, y), 0, pixelY(grid, y + length));
        fade.addColorStop(0, `${colour}48`);
        fade.addColorStop(1, `${colour}00`);
        grid.context.fillStyle = fade;
        grid.context.fillRect(
          pixelX(grid, x),
          pixelY(grid, y + length),
          grid.cell,
          Math.round(length * grid.cell),
        );
      }
    },
  };
}

export const lockFlash = (piece: Piece): Particles => ({
  ms: 130,
  draw: (grid, age) => faded(grid, 0.55 * (1 - age), () => drawSlab(grid, cellsOf(piece), 0, 'light')),
});

/** Each row closes to a line of light. */
export const rowFlash = (rows: readonly number[], width: number): Particles => ({
  ms: 160,
  behind: true,
  overBuried: true,
  draw(grid, age) {
    const thickness = 0.5 * (1 - age) ** 3;
    grid.context.fillStyle = PAPER;
    faded(grid, 1 - age ** 3, () => {
      for (const y of rows)
        grid.context.fillRect(
          grid.left,
          pixelY(grid, y + 0.5 + thickness / 2),
          width * grid.cell,
          Math.ceil(thickness * grid.cell),
        );
    });
  },
});

interface Source {
  readonly at: Point;
  readonly colour: string;
}

const MAX_SPARKS = 60;
const scatter = seeded(1, 0);
export const between = (low: number, high: number): number =>
  low + ((high - low) * roll(scatter, 1000)) / 1000;

/** Small particles that are thrown up by `force` cells, and then fall. */
function sparks(sources: readonly Source[], force: number, ms: number): Particles {
  const chips = sources
    .filter(() => roll(scatter, sources.length) < MAX_SPARKS)
    .map(({ at: [x, y], colour }) => ({
      x,
      y,
      colour,
      dx: between(-0.6, 0.6) * force,
      dy: between(0.6, 2) * force,
    }));
  return {
    ms,
    draw(grid, age) {
      const size = Math.max(1, Math.round(grid.cell * 0.22 * (1 - age)));
      for (const { x, y, dx, dy, colour } of chips) {
        grid.context.fillStyle = colour;
        grid.context.fillRect(
          pixelX(grid, x + dx * age),
          pixelY(grid, y + dy * age - 1.3 * force * age * age),
          size,
          size,
        );
      }
    },
  };
}

/** Dust from under each falling cell that has landed. */
export function dust({ emptied, falls, after }: ClearStep): Particles {
  const sources = emptied.rows.flatMap(({ cells }, y) =>
    cells.flatMap((cell, x): Source[] => {
      const rest = y - (falls?.[y]?.[x] ?? 0);
      const landed =
        cell && rest < y && !cellAt(emptied, x, y - 1) && (rest === 0 || cellAt(after, x, rest - 1));
      return landed
        ? [0.1, 0.9].map((side) => ({ at: [x + side, rest + 0.1], colour: colourAt(colourOf(cell)) }))
        : [];
    }),
  );
  return sparks(sources, 1, 260);
}

/** Light runs up both walls. */
export const wallSweep = (width: number, height: number): Particles => ({
  ms: 700,
  draw(grid, age) {
    const [from, to] = [height * age * age, height * Math.min(1, 1.6 * age)];
    grid.context.fillStyle = MINT;
    for (const x of [-0.3, width + 0.06])
      grid.context.fillRect(
        pixelX(grid, x),
        pixelY(grid, to),
        Math.ceil(grid.cell * 0.24),
        (to - from) * grid.cell,
      );
  },
});

/** Three bolts of lightning, one for each attack of a surge, shoot up the well from row `from`. */
export function lightning(width: number, height: number, from: number): Particles {
  const bolts = [0.2, 0.8, 0.5].map((share) =>
    range(from, height).map((y): Point => [width * share + (y % 2 === 0 ? 1 : -1) * between(0, 0.7), y]),
  );
  return {
    ms: 600,
    behind: true,
    draw(grid, age) {
      const { context, cell } = grid;
      bolts.forEach((points, index) => {
        const flown = clamp(1.5 * age - index / 4, 0, 1);
        context.beginPath();
        for (const [x, y] of points.slice(points.length * flown ** 2, points.length * 3 * flown))
          context.lineTo(pixelX(grid, x), pixelY(grid, y));
        for (const [strokeStyle, share] of [
          [`${AMBER}50`, 0.4],
          [AMBER, 0.16],
          [PAPER, 0.06],
        ] as const) {
          Object.assign(context, { strokeStyle, lineWidth: cell * share });
          context.stroke();
        }
      });
    },
  };
}
