// Why a file could not be read or written, in a player's words.
import { basename, dirname } from 'node:path';
import { isRecord } from '../../shared/schema';
import { messageOf } from '../../shared/util';

const fieldOf = (error: unknown, field: string): string => {
  const value = isRecord(error) ? error[field] : undefined;
  return typeof value === 'string' ? value : '';
};

export const codeOf = (error: unknown): string => fieldOf(error, 'code');

/** Whether nothing is at the path. */
export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error));

/** A clause that follows a colon, such as "the disk is full". */
export function causeOf(error: unknown, doing: 'reading' | 'writing'): string {
  const code = codeOf(error);
  const path = fieldOf(error, 'dest') || fieldOf(error, 'path');
  const denied =
    doing === 'reading' ? 'the game has no permission to read it' : 'the folder or file is read-only';
  const causes: readonly (readonly [codes: string, cause: string])[] = [
    ['ENOSPC EDQUOT', 'the disk is full'],
    ['EROFS', 'the disk is read-only'],
    ['EACCES', denied],
    // Windows gives this code for both, when a file is renamed over another.
    ['EPERM', fieldOf(error, 'dest') ? 'the file is read-only, or another program has it open' : denied],
    ['EBUSY ETXTBSY', 'another program has the file open'],
    ['EEXIST', `a file is in the way of the folder "${basename(path)}"`],
    ['ENOTDIR', `a file is in the way of the folder "${basename(dirname(path))}"`],
    ['EISDIR ENOTEMPTY', path ? `"${basename(path)}" is a folder, not a file` : 'it is a folder, not a file'],
    ['ENOENT ENODEV ENXIO', 'the folder is gone, or its drive was removed'],
    ['EIO', 'the drive has a fault, or was removed'],
    ['ESTALE ETIMEDOUT ECONNRESET EHOSTDOWN ENETUNREACH', 'the network drive cannot be reached'],
    ['ENAMETOOLONG', 'the name is too long'],
    ['EINVAL EILSEQ', 'the drive does not allow that name'],
    ['ELOOP', 'a link leads back to itself'],
    ['EFBIG ERR_FS_FILE_TOO_LARGE ERR_STRING_TOO_LONG', 'the file is too large'],
    ['EMFILE ENFILE', 'the computer has too many files open'],
    ['ENOMEM', 'the computer is out of memory'],
  ];
  const known = causes.find(([codes]) => codes.split(' ').includes(code));
  return known?.[1] ?? `the system reported an unusual error (${code || messageOf(error)})`;
}
