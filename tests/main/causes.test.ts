import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeAtomically } from '../../main/files/atomic-write';
import { causeOf } from '../../main/files/causes';
import { readStored } from '../../main/files/read';
import { readReplayFile } from '../../main/library/replay-files';
import { SCORES } from '../../shared/stored/scores';
import { failure, folderWith } from './temp-folder';

test.each<[string, object, string]>([
  ['ENOSPC', {}, 'The disk is full.'],
  ['EROFS', {}, 'The disk is read-only.'],
  ['EACCES', {}, 'The folder or file is read-only.'],
  ['EPERM', {}, 'The folder or file is read-only.'],
  ['EPERM', { dest: 'scores.json' }, 'The file is read-only, or another program has it open.'],
  ['EBUSY', {}, 'Another program has the file open.'],
  ['EEXIST', { path: 'data/replays' }, 'A file is in the way of the folder “replays”.'],
  ['ENOENT', {}, 'The folder is gone, or its drive was removed.'],
  ['EXDEV', {}, 'The system reported an unusual error (EXDEV).'],
])('a write that fails with %s %j says: %s', (code, more, cause) => {
  expect(causeOf(Object.assign(failure(code), more), 'writing')).toBe(cause);
});

test('a read that is denied does not say read-only', () => {
  expect(causeOf(failure('EACCES'), 'reading')).toBe('The game has no permission to read the file.');
});

test('real failures are put in words', async () => {
  const folder = folderWith({ replays: 'a file' });
  mkdirSync(join(folder, 'scores.json'));
  symlinkSync(join(folder, 'loop'), join(folder, 'loop'), 'junction');
  const written = writeAtomically(join(folder, 'replays', 'a'), '').catch((error) =>
    causeOf(error, 'writing'),
  );
  expect(await written).toBe('A file is in the way of the folder “replays”.');
  expect(readStored(SCORES, join(folder, 'scores.json'))).toMatchObject({
    why: expect.stringMatching(/ is a folder, not a file\.$/),
  });
  expect(await readReplayFile(join(folder, 'loop'))).toBe('A link leads back to itself.');
});
