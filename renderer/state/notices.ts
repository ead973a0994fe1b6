// The messages shown at the top of the window.
import { signal } from '@preact/signals';
import type { Bridge, Notice } from '../../shared/ipc';

export interface NoticeStore {
  readonly value: readonly Notice[];
  /** Shows a message for a few seconds, in place of any other on the same subject. */
  readonly toast: (subject: string, text: string) => void;
  readonly dismiss: (subject: string) => void;
}

export function createNoticeStore(bridge: Bridge, initial: readonly Notice[]): NoticeStore {
  const notices = signal(initial);
  function show(notice: Notice): void {
    const others = notices.value.filter(({ subject }) => subject !== notice.subject);
    notices.value = notice.text === null ? others : [...others, notice];
  }
  bridge.on('notice', show);
  return {
    get value() {
      return notices.value;
    },
    toast: (subject, text) => show({ subject, text, lasting: false }),
    dismiss: (subject) => show({ subject, text: null, lasting: false }),
  };
}
