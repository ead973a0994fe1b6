import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MAX_ROOMS_AN_ADDRESS, SILENCE_MS, watchRooms } from '../../main/network/nearby-rooms';
import { MAX_NEARBY_ROOMS, MAX_ROOM_NAME } from '../../shared/network/transport';

const DEN = { name: 'Den', host: '127.0.0.2', port: 5000 };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function watch() {
  const report = vi.fn();
  return { ...watchRooms(report), report };
}

test('a room is listed once, under its first address, until it closes', () => {
  const { heard, closed, report } = watch();
  for (const host of [DEN.host, DEN.host, '127.0.0.3']) heard('a', { ...DEN, host });
  closed('unknown');
  closed('a');
  expect(report.mock.calls).toEqual([[[DEN]], [[]]]);
});

test('a room stays while it answers, and leaves when it falls silent', () => {
  const { heard, report } = watch();
  for (let round = 0; round < 3; round++) {
    heard('a', DEN);
    vi.advanceTimersByTime(SILENCE_MS - 1);
  }
  expect(report).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(1);
  expect(report).toHaveBeenLastCalledWith([]);
});

test('the list, one machine’s share of it and the names are bounded', () => {
  const { heard, stop, report } = watch();
  for (let n = 0; n < 100; n++) heard(`a${n}`, { ...DEN, name: `\n${'🙂'.repeat(100)}` });
  expect(report).toHaveBeenLastCalledWith(
    Array(MAX_ROOMS_AN_ADDRESS).fill({ ...DEN, name: '🙂'.repeat(MAX_ROOM_NAME) }),
  );
  for (let n = 0; n < 100; n++) heard(`b${n}`, { ...DEN, host: `127.0.1.${n}` });
  expect(report.mock.lastCall?.[0]).toHaveLength(MAX_NEARBY_ROOMS);
  stop();
  expect(vi.getTimerCount()).toBe(0);
});
