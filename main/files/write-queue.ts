import type { Notice } from '../../shared/ipc';
import { messageOf } from '../../shared/util';
import { codeOf } from './atomic-write';

export type Notify = (notice: Notice) => void;

const RETRY_MS = 3000;

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the folder is read-only',
  EACCES: 'the folder is read-only',
  EPERM: 'the folder is read-only',
};

export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? messageOf(error);

export interface WriteQueue {
  /** Queues `work`, replacing any queued work with the same key. Resolves to true once it is done. */
  readonly save: (key: string, work: () => Promise<void>) => Promise<boolean>;
  /** Retries the queued writes once. True if none is left. */
  readonly flush: () => Promise<boolean>;
}

/** Does the disk writes one at a time. One that fails is shown to the player and retried until it succeeds. */
export function createWriteQueue(notify: Notify): WriteQueue {
  const waiting = new Map<string, () => Promise<void>>();
  let queue = Promise.resolve(new Set<string>());
  let warning: string | null = null;
  let retry: NodeJS.Timeout | undefined;

  /** Returns the keys that failed. */
  async function drain(): Promise<Set<string>> {
    const failed = new Set<string>();
    let text: string | null = null;
    for (const [key, work] of [...waiting]) {
      try {
        await work();
        if (waiting.get(key) === work) waiting.delete(key);
      } catch (error) {
        failed.add(key);
        text = `Cannot save: ${causeOf(error)}. Play goes on, and saving is retried for as long as the game is open.`;
      }
    }
    if (text !== warning) notify({ subject: 'saving', text, lasting: true });
    warning = text;
    clearTimeout(retry);
    if (text) retry = setTimeout(() => void run(), RETRY_MS).unref();
    return failed;
  }

  const run = (): Promise<Set<string>> => (queue = queue.then(drain));

  return {
    async save(key, work) {
      waiting.set(key, work);
      return !(await run()).has(key);
    },
    flush: async () => (await run()).size === 0,
  };
}
