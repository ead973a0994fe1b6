import type { Breathe } from '../../shared/replay/simulate';

/** Lets input and drawing run between spells of long work, which stops once `signal` is aborted. */
export const breathing =
  (signal?: AbortSignal): Breathe =>
  () =>
    scheduler.postTask(() => undefined, { signal });
