// How large a reward each clear earns.
import type { ClearStep } from '../../shared/rules/clears';
import type { Award } from '../../shared/rules/scoring';
import { QUAD } from '../../shared/rules/streak';

/** A single has size 0, and only an all clear reaches the last. */
export const FEAT = { quad: 4, allClear: 8 } as const;

export function featSize(award: Award, step: ClearStep | null): number {
  const { rows, spin, combo, backToBack, allClear, surge } = award;
  if (allClear) return FEAT.allClear;
  const cleared = rows >= QUAD ? FEAT.quad : Math.max(0, rows - 1);
  const spun = { none: 0, mini: 1 + rows, full: 2 + rows }[spin];
  const chained = award.step > 1 ? award.step : 0;
  const blasted = step?.blasts.some(({ big }) => big) ? FEAT.quad : 0;
  const extras = Number(backToBack) + Number(surge > 0) + Math.floor(combo / 2);
  return Math.min(FEAT.allClear - 1, Math.max(cleared, spun, chained, blasted) + extras);
}
