// Which sounds each event of a match makes.
import { blastStrength, lastWave, waveDelayMs } from '../../shared/engine/blast-feedback';
import type { EventBody } from '../../shared/engine/events';
import type { ClearStep } from '../../shared/rules/clears';
import type { Award } from '../../shared/rules/scoring';
import { QUAD } from '../../shared/rules/streak';
import { range } from '../../shared/util';
import type { Cue } from './sounds';

/** Any more would run together. */
const MAX_WAVES_HEARD = 4;

function blastCues(step: ClearStep, number: number): Cue[] {
  const delayOf = (wave: number): number => waveDelayMs(step, wave) / 1000;
  const waves = range(1, Math.min(lastWave(step), MAX_WAVES_HEARD));
  const big = step.blasts.find((blast) => blast.big);
  return [
    ['blast', blastStrength(step, number)],
    ...waves.map((wave): Cue => ['blastWave', wave - 1, delayOf(wave)]),
    ...(big ? [['bigBomb', 0, delayOf(big.wave)] as const] : []),
  ];
}

function awardCues(award: Award, step: ClearStep | null, charge: number): Cue[] {
  const { rows, spin, combo, backToBack, allClear, surge } = award;
  const cues = step?.blasts.length ? blastCues(step, award.step) : [];
  const pitchStep = Math.max(0, combo - 1);
  if (award.step > 1) cues.push(['chain', award.step]);
  else if (spin !== 'none') cues.push(['spin', pitchStep]);
  else if (cues.length === 0) cues.push([rows >= QUAD ? 'quad' : 'clear', pitchStep]);
  if (surge > 0) cues.push(['surge', surge >> 2]);
  if (allClear) cues.push(['allClear']);
  else if (backToBack) cues.push(charge > 0 ? ['charge', charge] : ['backToBack']);
  return cues;
}

/** `charge` is the surge that the seat's streak holds after the event. */
export function cuesFor(event: EventBody, charge = 0): Cue[] {
  switch (event.kind) {
    case 'spawn':
    case 'press':
    case 'send':
    case 'cancel':
      return [];
    case 'round':
      return [['go']];
    case 'emptied':
      return [['level']];
    case 'rotate':
      return [[event.spin === 'none' ? 'turn' : 'spinTurn']];
    case 'award':
      return awardCues(event.award, event.step, charge);
    default:
      return [[event.kind]];
  }
}
