import type { Yield } from '../../shared/replay/simulate';

/** Lets input and drawing run between chunks of long work, which stops once `signal` is aborted. */
export const yieldToPage =
  (signal?: AbortSignal): Yield =>
  () =>
    scheduler.postTask(() => undefined, { signal });
