// What is moving in one seat's well besides the game itself. Times are on the clock of `performance.now()`.
import type { EventBody } from '../../shared/engine/events';
import type { Ruleset } from '../../shared/rules/ruleset';
import { QUAD } from '../../shared/rules/streak';
import type { Grid } from './draw-cells';
import {
  dust,
  fountain,
  lockFlash,
  type Particles,
  rowFlash,
  rowSparks,
  trail,
  wallSweep,
} from './particles';

/** Keeps flashes under three a second, however fast the play. */
const FLASH_GAP_MS = 350;
const JOLT_MS = 150;
const RISE_MS = 110;
const GREY_MS = 550;

/** An effect's start time and size. */
interface Pulse {
  readonly at: number;
  readonly size: number;
}

export interface Effects {
  particles: readonly (Particles & { readonly at: number })[];
  flashedAt: number;
  /** The well sinks by this share of a cell, and springs back. */
  jolt: Pulse;
  /** The stack slides up by these rows of garbage. */
  rise: Pulse;
  toppedOutAt: number;
  /** When the last effect ends. */
  until: number;
}

const NONE: Pulse = { at: -Infinity, size: 0 };

export const noEffects = (): Effects => ({
  particles: [],
  flashedAt: -Infinity,
  jolt: NONE,
  rise: NONE,
  toppedOutAt: -Infinity,
  until: 0,
});

export function addEffects(
  effects: Effects,
  { width, height }: Ruleset,
  event: EventBody,
  now: number,
): void {
  const last = (ms: number): number => {
    effects.until = Math.max(effects.until, now + ms);
    return now;
  };
  const show = (added: Particles): void => {
    effects.particles = [
      ...effects.particles.filter(({ at, ms }) => now < at + ms),
      { ...added, at: last(added.ms) },
    ];
  };
  const flash = (added: Particles): void => {
    if (now - effects.flashedAt < FLASH_GAP_MS) return;
    effects.flashedAt = now;
    show(added);
  };
  const jolt = (size: number): void => void (effects.jolt = { at: last(JOLT_MS), size });

  switch (event.kind) {
    case 'hardDrop':
      if (event.rows > 1) show(trail(event.piece, event.rows));
      jolt(0.07);
      break;
    case 'lock':
      if (event.chain.length === 0) flash(lockFlash(event.piece));
      break;
    case 'award': {
      const { award, step } = event;
      const rows = step?.rows ?? [];
      if (rows.length === 0) break;
      flash(rowFlash(rows, width));
      show(rowSparks(rows, width, award.rows >= QUAD || award.spin !== 'none' || award.step > 1));
      if (award.allClear) show(fountain(width, height));
      break;
    }
    case 'settle':
      show(dust(event.step));
      jolt(Math.min(0.16, 0.07 + 0.02 * event.step.longestFall));
      break;
    case 'garbage':
      effects.rise = { at: last(RISE_MS), size: event.rows };
      break;
    case 'level':
      show(wallSweep(width, height));
      break;
    case 'finish':
      show(fountain(width, height));
      break;
    case 'topOut':
      effects.toppedOutAt = last(GREY_MS);
      jolt(0.16);
      break;
    default:
  }
}

const ageOf = (at: number, ms: number, now: number): number => Math.min(1, Math.max(0, (now - at) / ms));

export const joltOffset = ({ jolt }: Effects, now: number): number =>
  jolt.size * (1 - ageOf(jolt.at, JOLT_MS, now));

export const garbageRiseOffset = ({ rise }: Effects, now: number): number =>
  rise.size * (1 - ageOf(rise.at, RISE_MS, now)) ** 2;

/** The share of a topped-out stack that has turned grey. */
export const greyedFraction = ({ toppedOutAt }: Effects, now: number): number =>
  ageOf(toppedOutAt, GREY_MS, now);

export function drawParticles(grid: Grid, { particles }: Effects, now: number): void {
  for (const { at, ms, draw } of particles) if (now < at + ms) draw(grid, ageOf(at, ms, now));
}
