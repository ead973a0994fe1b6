// The timing and strength of an explosion, on which its picture, sound and rumble agree. No rule reads them.
import { type ClearStep, countCellsGone } from '../rules/clears';

const WAVE_GAP_MS = 70;
/** Many waves come closer together, so that the last goes off before anything falls. */
const LAST_WAVE_MS = 150;

export const MAX_BLAST_STRENGTH = 12;

export const lastWave = ({ blasts }: ClearStep): number => blasts.at(-1)?.wave ?? 0;

/** From the start of the step. */
export const waveDelayMs = (step: ClearStep, wave: number): number =>
  wave * Math.min(WAVE_GAP_MS, LAST_WAVE_MS / Math.max(1, lastWave(step)));

/** From 0 for one bomb in one row. It grows with the cells, the bombs and `number`, the step's place in its chain. */
export const blastStrength = (step: ClearStep, number: number): number =>
  Math.min(
    MAX_BLAST_STRENGTH,
    Math.floor(countCellsGone(step) / 12) + Math.floor(step.blasts.length / 2) + 2 * (number - 1),
  );
