import { expect, test, vi } from 'vitest';
import { createNoticeQueue } from '../../main/notices';
import type { Notice } from '../../shared/ipc';

const passing: Notice = { subject: 'settings.json', text: 'Its backup was loaded.', lasting: false };
const lasting: Notice = { subject: 'saving', text: 'Cannot save.', lasting: true };
const reworded: Notice = { ...lasting, text: 'Still cannot save.' };
const withdrawn: Notice = { ...lasting, text: null };

test.each<[string, Notice[], Notice[], Notice[]]>([
  ['a passing notice waits for the first page only', [passing], [passing], []],
  ['a lasting one is shown again after a reload', [passing, lasting], [passing, lasting], [lasting]],
  ['a later one on its subject replaces it', [lasting, reworded], [reworded], [reworded]],
  ['a withdrawn one is never shown', [lasting, withdrawn], [], []],
])('%s', (_, sent, first, second) => {
  const { notify, attach } = createNoticeQueue();
  sent.forEach(notify);
  expect([attach(vi.fn()), attach(vi.fn())]).toEqual([first, second]);
});

test('notices go straight to the latest page, and only lasting ones are kept for the next', () => {
  const { notify, attach } = createNoticeQueue();
  const [first, second] = [vi.fn(), vi.fn()];
  attach(first);
  notify(passing);
  notify(lasting);
  expect(attach(second)).toEqual([lasting]);
  notify(withdrawn);
  expect(first.mock.calls).toEqual([[passing], [lasting]]);
  expect(second.mock.calls).toEqual([[withdrawn]]);
  expect(attach(vi.fn())).toEqual([]);
});
