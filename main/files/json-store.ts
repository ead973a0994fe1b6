import type { Format } from '../../shared/stored/file-format';
import type { Disk } from './disk';
import { openJsonFile } from './json-file';

export interface Store<T> {
  readonly get: () => T;
  /** Takes effect in memory at once. True once it is on disk. */
  readonly set: (value: T) => Promise<boolean>;
}

/** A JSON file that is held in memory and written whole. Its key in the write queue is `stem`. */
export function openStore<T extends object>(disk: Disk, stem: string, format: Format<T>): Store<T> {
  const file = openJsonFile(disk, stem, format);
  let { value } = file;
  function set(changed: T): Promise<boolean> {
    value = changed;
    return disk.writes.save(stem, () => file.write(changed));
  }
  if (file.needsRepair) void set(value);
  return { get: () => value, set };
}
