import type { Notice } from '../../shared/ipc';
import { t } from '../../shared/messages/translate';
import { causeOf } from './causes';

export type Notify = (notice: Notice) => void;

const RETRY_MS = 3000;

export interface WriteQueue {
  /** Queues `work`, replacing any queued work with the same key. Resolves to true once it is done. */
  readonly save: (key: string, work: () => Promise<void>) => Promise<boolean>;
  /** Holds back the next write of `key` until what is queued under `first` is done. */
  readonly holdUntil: (key: string, first: string) => void;
  /** Retries the queued writes, and does any that follow from them. Resolves to why one still fails, or to null if none does. */
  readonly flush: () => Promise<string | null>;
  /** Resolves when no write is left, however many retries that takes. */
  readonly whenAllSaved: () => Promise<void>;
}

/**
 * Does each key's writes one at a time, so that a large file does not hold up another. A write that fails is shown to
 * the player and retried until it succeeds.
 */
export function createWriteQueue(notify: Notify): WriteQueue {
  const waiting = new Map<string, () => Promise<void>>();
  /** By key: the latest attempt, which is shared by every caller until it starts. */
  const attempts = new Map<string, { readonly done: Promise<boolean>; started: boolean }>();
  const heldUntil = new Map<string, string>();
  const causes = new Map<string, string>();
  const allSavedListeners: (() => void)[] = [];
  let warning: string | null = null;
  let retry: NodeJS.Timeout | undefined;

  const firstCause = (): string | null => [...causes.values()][0] ?? null;

  function report(): void {
    const cause = firstCause();
    const text =
      cause &&
      t('The game cannot save. {cause} You can play on, and it will keep trying while it is open.', {
        cause,
      });
    if (text !== warning) notify({ subject: 'saving', text, lasting: true });
    warning = text;
    if (text) retry ??= setTimeout(() => void flush(), RETRY_MS).unref();
    if (waiting.size === 0) for (const listener of allSavedListeners.splice(0)) listener();
  }

  async function write(key: string): Promise<boolean> {
    for (let first = heldUntil.get(key); first !== undefined; first = heldUntil.get(key)) {
      heldUntil.delete(key);
      if (await attempt(first)) continue;
      heldUntil.set(key, first);
      return false;
    }
    const work = waiting.get(key);
    try {
      await work?.();
      causes.delete(key);
      if (waiting.get(key) === work) waiting.delete(key);
    } catch (error) {
      causes.set(key, causeOf(error, 'writing'));
    }
    report();
    return !causes.has(key);
  }

  function attempt(key: string): Promise<boolean> {
    const last = attempts.get(key);
    if (last && !last.started) return last.done;
    const next = {
      started: false,
      done: Promise.resolve(last?.done).then(() => {
        next.started = true;
        return write(key);
      }),
    };
    attempts.set(key, next);
    return next.done;
  }

  async function flush(): Promise<string | null> {
    clearTimeout(retry);
    retry = undefined;
    await Promise.all([...waiting.keys()].map(attempt));
    return firstCause() ?? (waiting.size > 0 ? flush() : null);
  }

  return {
    save(key, work) {
      waiting.set(key, work);
      return attempt(key);
    },
    holdUntil: (key, first) => void heldUntil.set(key, first),
    flush,
    whenAllSaved: () =>
      new Promise((resolve) => (waiting.size === 0 ? resolve() : allSavedListeners.push(resolve))),
  };
}
