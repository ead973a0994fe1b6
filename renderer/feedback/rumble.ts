import { blastStrength, MAX_BLAST_STRENGTH } from '../../shared/engine/blast-feedback';
import type { EventBody } from '../../shared/engine/events';
import type { ClearStep } from '../../shared/rules/clears';
import type { Award } from '../../shared/rules/scoring';

/** How hard each motor runs, from 0 to 1, and for how many ms. */
type Pulse = readonly [strong: number, weak: number, ms: number];

export const SAMPLE_PULSE: Pulse = [0.5, 0.5, 150];

function awardPulse({ rows, step: number, surge }: Award, step: ClearStep | null): Pulse {
  if (step?.blasts.length) {
    const share = blastStrength(step, number) / MAX_BLAST_STRENGTH;
    return [0.5 + 0.5 * share, 0.4 + 0.6 * share, 150 + 400 * share];
  }
  return surge > 0 ? [0.8, 1, 300] : [Math.min(1, 0.12 * (rows + number)), 0.5, 90];
}

export function pulseFor(event: EventBody): Pulse | null {
  switch (event.kind) {
    case 'hardDrop':
      return [0, 0.3, 35];
    case 'award':
      return awardPulse(event.award, event.step);
    case 'fuse':
      return [0.2, 0.7, 120];
    case 'grade':
    case 'stageClear':
      return [0.3, 0.8, 250];
    case 'settle':
      return [0.3, 0.2, 50];
    case 'garbage':
      return [Math.min(1, 0.3 + 0.1 * event.rows), 0.2, 140];
    case 'topOut':
      return [0.9, 0.6, 400];
    default:
      return null;
  }
}

/** Does nothing on a pad without motors. */
export function rumble(slot: number, [strongMagnitude, weakMagnitude, duration]: Pulse): void {
  // Typed as always there, but null on many pads.
  const motors: GamepadHapticActuator | null | undefined = navigator.getGamepads()[slot]?.vibrationActuator;
  motors?.playEffect('dual-rumble', { strongMagnitude, weakMagnitude, duration }).catch(() => undefined);
}

/** A new effect replaces the one running, so only the longest of these events is played. */
export function rumbleFor(slot: number, events: readonly EventBody[]): void {
  const pulses = events.map(pulseFor).filter((pulse) => pulse !== null);
  const longest = pulses.sort((a, b) => b[2] - a[2])[0];
  if (longest) rumble(slot, longest);
}
