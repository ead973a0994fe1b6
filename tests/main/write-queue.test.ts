import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createWriteQueue } from '../../main/files/write-queue';
import type { Notice } from '../../shared/ipc';
import { failure } from './temp-folder';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function newSaver() {
  const notices: Notice[] = [];
  return { notices, ...createWriteQueue((notice) => notices.push(notice)) };
}

const work = () => vi.fn<() => Promise<void>>().mockResolvedValue();

test('one file’s writes go one at a time, and a newer one replaces one that waits', async () => {
  const { save, notices } = newSaver();
  const log: string[] = [];
  const slow = (name: string) => async () => {
    log.push(`${name} begins`);
    await new Promise((done) => setTimeout(done, 10));
    log.push(`${name} ends`);
  };
  const first = save('a', slow('first'));
  await vi.advanceTimersByTimeAsync(1);
  const later = [save('a', slow('replaced')), save('a', slow('last'))];
  await vi.runAllTimersAsync();
  expect(await Promise.all([first, ...later])).toEqual([true, true, true]);
  expect(log).toEqual(['first begins', 'first ends', 'last begins', 'last ends']);
  expect(notices).toEqual([]);
});

test.each([
  ['ENOSPC', 'The disk is full.'],
  ['EACCES', 'read-only'],
])('%s warns once, is retried until it works, and then the warning goes', async (code, cause) => {
  const { save, notices } = newSaver();
  const write = work().mockRejectedValueOnce(failure(code)).mockRejectedValueOnce(failure(code));
  const warning = { subject: 'saving', text: expect.stringContaining(cause), lasting: true };
  expect(await save('a', write)).toBe(false);
  expect(notices).toEqual([warning]);
  await vi.runAllTimersAsync();
  expect(write).toHaveBeenCalledTimes(3);
  expect(notices).toEqual([warning, { ...warning, text: null }]);
});

test('one file that cannot be saved does not hold up another, and a flush tries it again', async () => {
  const { save, flush, notices } = newSaver();
  const [stuck, other] = [work().mockRejectedValue(failure('ENOSPC')), work()];
  expect([await save('a', stuck), await save('b', other), await flush()]).toEqual([
    false,
    true,
    'The disk is full.',
  ]);
  expect(notices).toHaveLength(1);
  stuck.mockResolvedValue();
  expect(await flush()).toBeNull();
  expect(other).toHaveBeenCalledOnce();
});

test('a slow write does not hold up another file', async () => {
  const { save } = newSaver();
  void save('large', () => new Promise(() => undefined));
  expect(await save('small', work())).toBe(true);
});

test('a write that is held waits for the other to succeed, and the end of all writes is announced', async () => {
  const { save, holdUntil, flush, whenAllSaved } = newSaver();
  const [first, held, announced] = [work().mockRejectedValue(failure('ENOSPC')), work(), vi.fn()];
  holdUntil('held', 'first');
  expect(await Promise.all([save('held', held), save('first', first)])).toEqual([false, false]);
  void whenAllSaved().then(announced);
  await flush();
  expect([held.mock.calls, announced.mock.calls]).toEqual([[], []]);
  first.mockResolvedValue();
  await vi.runAllTimersAsync();
  expect([held.mock.calls.length, announced.mock.calls.length]).toEqual([1, 1]);
});
