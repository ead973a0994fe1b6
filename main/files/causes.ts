// Why a file could not be read or written, in a player's words.
import { basename, dirname } from 'node:path';
import { t } from '../../shared/messages/translate';
import { isRecord } from '../../shared/schema';
import { messageOf } from '../../shared/util';

const fieldOf = (error: unknown, field: string): string => {
  const value = isRecord(error) ? error[field] : undefined;
  return typeof value === 'string' ? value : '';
};

export const codeOf = (error: unknown): string => fieldOf(error, 'code');

/** Whether nothing is at the path. */
export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error));

/** A whole sentence, such as "The disk is full." */
export function causeOf(error: unknown, doing: 'reading' | 'writing'): string {
  const code = codeOf(error);
  const path = fieldOf(error, 'dest') || fieldOf(error, 'path');
  const denied =
    doing === 'reading'
      ? t('The game has no permission to read the file.')
      : t('The folder or file is read-only.');
  const blocked = (folder: string): string =>
    t('A file is in the way of the folder “{name}”.', { name: basename(folder) });
  const causes: readonly (readonly [codes: string, cause: string])[] = [
    ['ENOSPC EDQUOT', t('The disk is full.')],
    ['EROFS', t('The disk is read-only.')],
    ['EACCES', denied],
    // Windows gives this code for both, when a file is renamed over another.
    ['EPERM', fieldOf(error, 'dest') ? t('The file is read-only, or another program has it open.') : denied],
    ['EBUSY ETXTBSY', t('Another program has the file open.')],
    ['EEXIST', blocked(path)],
    ['ENOTDIR', blocked(dirname(path))],
    [
      'EISDIR ENOTEMPTY',
      path
        ? t('“{name}” is a folder, not a file.', { name: basename(path) })
        : t('That is a folder, not a file.'),
    ],
    ['ENOENT ENODEV ENXIO', t('The folder is gone, or its drive was removed.')],
    ['EIO', t('The drive has a fault, or was removed.')],
    ['ESTALE ETIMEDOUT ECONNRESET EHOSTDOWN ENETUNREACH', t('The network drive cannot be reached.')],
    ['ENAMETOOLONG', t('The file’s name is too long.')],
    ['EINVAL EILSEQ', t('The drive does not allow that name.')],
    ['ELOOP', t('A link leads back to itself.')],
    ['EFBIG ERR_FS_FILE_TOO_LARGE ERR_STRING_TOO_LONG', t('The file is too large.')],
    ['EMFILE ENFILE', t('The computer has too many files open.')],
    ['ENOMEM', t('The computer is out of memory.')],
  ];
  const known = causes.find(([codes]) => codes.split(' ').includes(code));
  return (
    known?.[1] ?? t('The system reported an unusual error ({code}).', { code: code || messageOf(error) })
  );
}
