import { type FileHandle, mkdir, open, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { writeAtomically } from '../../main/files/atomic-write';
import { failure, filesIn, folderWith } from './temp-folder';

vi.mock(import('node:fs/promises'), async (original) => {
  const real = await original();
  return {
    ...real,
    mkdir: vi.fn(real.mkdir) as typeof real.mkdir,
    open: vi.fn(real.open),
    rename: vi.fn(real.rename),
  };
});
vi.mock('node:timers/promises', () => ({ setTimeout: () => Promise.resolve() }));
afterEach(() => vi.resetAllMocks());

const real = await vi.importActual<typeof import('node:fs/promises')>('node:fs/promises');
const OLD = { 'save.json': 'old' };
const NEW = 'é'.repeat(5000);

function spoilNextFile(spoil: (handle: FileHandle) => void): void {
  vi.mocked(open).mockImplementationOnce(async (...args) => {
    const handle = await real.open(...args);
    spoil(handle);
    return handle;
  });
}

/** As on a disk with 4 KiB free: `write` stops short and reports no error, while `writeFile` runs into one. */
function fillDisk(handle: FileHandle): void {
  const write = handle.write.bind(handle);
  const short = (data: string | Uint8Array) => write(Buffer.from(data).subarray(0, 4096));
  Object.assign(handle, {
    write: vi.fn().mockImplementationOnce(short).mockRejectedValue(failure('ENOSPC')),
    writeFile: (data: string) => short(data).then(() => Promise.reject(failure('ENOSPC'))),
  });
}

test('replaces a file, and a temporary file left by a crash', async () => {
  const folder = folderWith({ ...OLD, 'save.json.tmp': NEW + NEW });
  await writeAtomically(join(folder, 'save.json'), NEW);
  expect(filesIn(folder)).toEqual({ 'save.json': NEW });
});

test('makes missing folders', async () => {
  const folder = join(folderWith({}), 'a', 'b');
  await writeAtomically(join(folder, 'save.json'), NEW);
  expect(filesIn(folder)).toEqual({ 'save.json': NEW });
});

test('does not make a folder that exists, which Windows refuses for the root of a drive', async () => {
  const folder = folderWith({});
  vi.mocked(mkdir).mockRejectedValue(failure('EPERM'));
  await writeAtomically(join(folder, 'save.json'), ['a', 'b']);
  expect(filesIn(folder)).toEqual({ 'save.json': 'ab' });
});

test.each<[string, string, () => unknown]>([
  ['a short write', 'ENOSPC', () => spoilNextFile(fillDisk)],
  [
    'a failed sync',
    'EIO',
    () => spoilNextFile((file) => vi.spyOn(file, 'sync').mockRejectedValue(failure('EIO'))),
  ],
  ['a read-only folder', 'EROFS', () => vi.mocked(open).mockRejectedValue(failure('EROFS'))],
  ['a target that stays locked', 'EBUSY', () => vi.mocked(rename).mockRejectedValue(failure('EBUSY'))],
])('%s is reported, and leaves the old file whole and nothing else', async (_, code, arrange) => {
  const folder = folderWith(OLD);
  arrange();
  await expect(writeAtomically(join(folder, 'save.json'), NEW)).rejects.toMatchObject({ code });
  expect(filesIn(folder)).toEqual(OLD);
});

test.each(['EPERM', 'EBUSY', 'EACCES'])(
  'a rename refused for a moment with %s is tried again',
  async (code) => {
    const folder = folderWith(OLD);
    vi.mocked(rename).mockRejectedValueOnce(failure(code)).mockRejectedValueOnce(failure(code));
    await writeAtomically(join(folder, 'save.json'), NEW);
    expect(filesIn(folder)).toEqual({ 'save.json': NEW });
  },
);
