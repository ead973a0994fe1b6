import { existsSync } from 'node:fs';
import { copyFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { storedText, versionOf, type Format } from '../../shared/stored/file-format';
import { codeOf, writeAtomically } from './atomic-write';
import { readStored } from './read';
import type { Notify, WriteQueue } from './write-queue';

/** The player's data folder, and the means of writing to it. */
export interface Disk {
  readonly folder: string;
  readonly writes: WriteQueue;
  readonly notify: Notify;
}

export interface Store<T> {
  readonly get: () => T;
  /** Takes effect in memory at once. True once it is on disk. */
  readonly set: (value: T) => Promise<boolean>;
}

/** Copies where it can, so that the file is never missing; moves a file that cannot even be read. */
async function setAside(path: string, aside: string): Promise<void> {
  try {
    await copyFile(path, aside);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') await rename(path, aside);
  }
}

const asideName = (stem: string, kind = 'bad'): string =>
  `${stem}.${kind}-${new Date().toISOString().replace(/\D/g, '')}.json`;

/** Opens `<stem>.json`, backed up as `<stem>.backup.json`. A damaged file is set aside before it is replaced. */
export function openStore<T extends object>(disk: Disk, stem: string, format: Format<T>): Store<T> {
  const name = `${stem}.json`;
  const path = join(disk.folder, name);
  const backupPath = join(disk.folder, `${stem}.backup.json`);
  const version = versionOf(format);
  const report = (text: string): void => disk.notify({ subject: name, text, lasting: false });

  const reading = readStored(format, path);
  const backup = reading.kind === 'bad' || reading.kind === 'missing' ? readStored(format, backupPath) : null;
  if (reading.kind === 'later' || backup?.kind === 'later') {
    const ours = `${stem}.v${version}`;
    report(
      `${name} comes from a later version of Tumblewell, so it is left untouched. This version uses ${ours}.json.`,
    );
    return openStore(disk, ours, format);
  }

  const source = backup ?? reading;
  let value = source.kind === 'read' ? source.value : v.parse(format.schema, {});
  const damaged = new Map<string, string>();
  const aside = asideName(stem);
  const backupAside = asideName(`${stem}.backup`);
  if (backup?.kind === 'bad' || (backup?.kind === 'read' && backup.loss))
    damaged.set(backupPath, backupAside);
  if (reading.kind === 'bad') {
    damaged.set(path, aside);
    const outcome =
      backup?.kind === 'read' ? 'Its backup was loaded' : 'It has no usable backup, so it starts afresh';
    report(`${name} ${reading.why}. ${outcome}, and the bad file is kept as ${aside}.`);
  } else if (reading.kind === 'read' && reading.loss) {
    damaged.set(path, aside);
    // The backup may still hold the value that the bad one replaced.
    const earlier = existsSync(backupPath) && asideName(stem, 'before');
    if (earlier) damaged.set(backupPath, earlier);
    report(
      `${name} has a bad value at "${reading.loss}". The rest was loaded, and the file as it was is kept as ${aside}.` +
        (earlier ? ` Its last save is kept as ${earlier}.` : ''),
    );
  } else if (backup?.kind === 'read') report(`${name} was missing, so its backup was loaded.`);
  else if (backup?.kind === 'bad')
    report(
      `${name} was missing and its backup ${backup.why}. It starts afresh, and the backup is kept as ${backupAside}.`,
    );

  async function write(): Promise<void> {
    for (const [bad, kept] of damaged) {
      await setAside(bad, join(disk.folder, kept));
      damaged.delete(bad);
    }
    const text = storedText(format, value);
    await writeAtomically(path, text);
    await writeAtomically(backupPath, text);
  }

  // A new function each time, so that the write queue can tell a newer save from the one in progress.
  const save = (): Promise<boolean> => disk.writes.save(name, () => write());
  if (damaged.size > 0 || backup?.kind === 'read') void save();
  return {
    get: () => value,
    set(changed) {
      value = changed;
      return save();
    },
  };
}
