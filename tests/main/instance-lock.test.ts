import { mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { isSecondInstance } from '../../main/instance-lock';
import { failure, filesIn, folderWith } from './temp-folder';

vi.mock(import('node:fs'), async (original) => {
  const real = await original();
  return { ...real, mkdtempSync: vi.fn(real.mkdtempSync) as typeof real.mkdtempSync };
});
afterEach(() => vi.resetAllMocks());

const refuseWrites = (code: string) =>
  vi.mocked(mkdtempSync).mockImplementation(() => {
    throw failure(code);
  });

test('a lock that is refused in a writable folder is held by another instance', () => {
  const folder = folderWith({});
  expect([isSecondInstance(folder), filesIn(folder)]).toEqual([true, {}]);
});

test.each(['EROFS', 'EACCES', 'ENOSPC'])('with %s it is not, unless the lock is in use', (code) => {
  const folder = folderWith({});
  refuseWrites(code);
  expect(isSecondInstance(folder)).toBe(false);
  if (process.platform === 'win32') writeFileSync(join(folder, 'lockfile'), '');
  else symlinkSync(`some-host-${process.pid}`, join(folder, 'SingletonLock'));
  expect(isSecondInstance(folder)).toBe(true);
});
