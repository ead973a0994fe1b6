// The effects of bombs: an explosion's fire, shock waves and debris, and the forming of a big bomb.
import { waveDelayMs } from '../../shared/engine/blast-feedback';
import { BIG_BOMB, type Board, bombOf, cellAt, colourOf } from '../../shared/rules/board';
import type { ClearStep } from '../../shared/rules/clears';
import type { Point } from '../../shared/rules/ruleset';
import { atOrLast, clamp, range } from '../../shared/util';
import { blastCellsOf, centreOf, drawBlastArea } from './blast-area';
import { drawChunks } from './chunks';
import { faded, type Grid, pixelX, pixelY } from './draw-cells';
import { AMBER, colourAt, FLAME, PAPER } from './palette';
import { between, type Particles } from './particles';

/** The colours that a burning cell goes through. */
const FIRE = [
  '#ffffff',
  '#fff3c4',
  '#ffe08a',
  AMBER,
  '#ffab48',
  FLAME,
  '#f26a3a',
  '#c9503c',
  '#8f3f42',
  '#553445',
];
const BURN_MS = 400;
const RING_MS = 320;
const DEBRIS_MS = 850;
const MAX_DEBRIS = 220;
/** Longer than the fire takes to reach any cell. */
const LAST_CELL_MS = 210;

/** Particles whose parts start at different times. `draw` is given the ms since the step began. */
function staggered(partMs: number, behind: boolean, draw: (grid: Grid, ms: number) => void): Particles {
  const ms = partMs + LAST_CELL_MS;
  return { ms, behind, draw: (grid, age) => draw(grid, age * ms) };
}

/** The outline of all that was blown up, fading slowly. With reduced motion it is all that shows. */
export const scorch = (step: ClearStep): Particles => ({
  ms: 750,
  behind: true,
  draw: (grid, age) => faded(grid, Math.min(1, 1.4 * (1 - age)), () => drawBlastArea(grid, step)),
});

/** Every cell of the blasts burns and shrinks, the outermost soonest. Unless `bright`, it is too dim to be a flash. */
export function fire(step: ClearStep, bright: boolean): Particles {
  const flames = blastCellsOf(step).map((cell) => ({
    ...cell,
    lasts: BURN_MS * (1 - 0.35 * cell.distance) * between(0.75, 1),
  }));
  const colours = bright ? FIRE : FIRE.slice(FIRE.indexOf(FLAME) + 1);
  return staggered(BURN_MS, true, (grid, ms) => {
    const { context, cell } = grid;
    for (const { x, y, delayMs, lasts, distance } of flames) {
      const age = (ms - delayMs) / lasts;
      if (age < 0 || age >= 1) continue;
      const size = cell * (bright ? 1 : 0.5) * (1 - age ** 3);
      const cooled = age + 0.35 * distance * (1 - age);
      context.fillStyle = atOrLast(colours, Math.floor(cooled * colours.length));
      context.beginPath();
      context.roundRect(
        pixelX(grid, x + 0.5) - size / 2,
        pixelY(grid, y + 0.5 + 0.5 * age ** 3) - size / 2,
        size,
        size,
        size * (0.12 + 0.38 * age),
      );
      context.fill();
    }
  });
}

export function drawRing(grid: Grid, [x, y]: Point, radius: number, width: number, colour: string): void {
  const { context, cell } = grid;
  Object.assign(context, { strokeStyle: colour, lineWidth: width * cell });
  context.beginPath();
  context.arc(pixelX(grid, x), pixelY(grid, y), radius * cell, 0, 2 * Math.PI);
  context.stroke();
}

/** A thin ring spreads over the stack from each bomb as its wave goes off, so that a buried blast shows too. */
export const shockWaves = (step: ClearStep): Particles =>
  staggered(RING_MS, false, (grid, ms) => {
    const { context, cell } = grid;
    context.save();
    context.beginPath();
    context.rect(grid.left, 0, step.before.width * cell, grid.floor);
    context.clip();
    for (const blast of step.blasts) {
      const age = (ms - waveDelayMs(step, blast.wave)) / RING_MS;
      if (age < 0 || age >= 1) continue;
      const radius = (blast.top - blast.y + (blast.big ? 5 : 2.5)) * (1 - (1 - age) ** 2);
      faded(grid, 0.7 * (1 - age), () =>
        drawRing(grid, centreOf(blast), radius, (blast.big ? 0.4 : 0.16) * (1 - age), PAPER),
      );
    }
    context.restore();
  });

/** Each cell breaks into chunks of its colour, which fly away from the bomb and bounce off the walls. */
export function debris(step: ClearStep, strength: number): Particles {
  const { before } = step;
  const filled = blastCellsOf(step).filter(({ x, y }) => cellAt(before, x, y));
  const each = clamp(Math.floor(MAX_DEBRIS / filled.length), 1, 4);
  const force = 8 + 0.7 * strength;
  const chunks = filled.flatMap(({ x, y, blast, delayMs }) =>
    range(1, each).map(() => {
      const [fromX, fromY] = centreOf(blast);
      const [startX, startY] = [x + between(0.2, 0.8), y + between(0.2, 0.8)];
      const angle = Math.atan2(startY - fromY, startX - fromX) + between(-0.4, 0.4);
      const speed = force * between(0.4, 1);
      return {
        x: startX,
        y: startY,
        delayMs,
        dx: speed * Math.cos(angle),
        dy: speed * Math.sin(angle) + force * between(0.7, 1.6),
        spin: between(-12, 12),
        size: between(0.3, 0.6),
        colour: colourAt(colourOf(cellAt(before, x, y))),
      };
    }),
  );
  const flight = { ms: DEBRIS_MS, fall: 1.7 * force, width: before.width };
  return staggered(DEBRIS_MS, true, (grid, ms) => drawChunks(grid, chunks, flight, ms));
}

/** Rings close in on each big bomb that `after` has where `before` had none. */
export function fusing(before: Board, after: Board): Particles {
  const centres = after.rows.flatMap(({ cells }, y) =>
    cells.flatMap((cell, x) =>
      bombOf(cell) === BIG_BOMB && bombOf(cellAt(before, x, y)) !== BIG_BOMB
        ? [centreOf({ x, y, big: true })]
        : [],
    ),
  );
  return {
    ms: 600,
    draw(grid, age) {
      for (const centre of centres)
        for (const [start, colour] of [
          [0, AMBER],
          [0.2, FLAME],
          [0.4, PAPER],
        ] as const) {
          const closed = (age - start) / 0.6;
          if (closed > 0 && closed < 1)
            faded(grid, Math.sin(Math.PI * closed), () =>
              drawRing(grid, centre, 0.8 + 2.2 * (1 - closed) ** 2, 0.14, colour),
            );
        }
    },
  };
}
