import type { Notice } from '../shared/ipc';
import type { Notify } from './files/write-queue';

export interface NoticeQueue {
  readonly notify: Notify;
  /** Sends later notices to `listener`, and returns those that a newly loaded page should show. */
  readonly attach: (listener: Notify) => Notice[];
  /** The page has gone. */
  readonly detach: () => void;
}

/** Holds notices until there is a page to show them. */
export function createNoticeQueue(): NoticeQueue {
  const kept = new Map<string, Notice>();
  let listener: Notify | null = null;
  return {
    notify(notice) {
      if (notice.text === null) kept.delete(notice.subject);
      else if (notice.lasting || !listener) kept.set(notice.subject, notice);
      listener?.(notice);
    },
    attach(attached) {
      listener = attached;
      const notices = [...kept.values()];
      for (const { subject, lasting } of notices) if (!lasting) kept.delete(subject);
      return notices;
    },
    detach() {
      listener = null;
    },
  };
}
