import { existsSync } from 'node:fs';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { storedText } from '../../shared/stored/file-format';
import {
  MAX_REPLAY_BYTES,
  REPLAY,
  REPLAY_EXTENSION,
  TOO_LARGE,
  type Replay,
} from '../../shared/stored/replay';
import { codeOf, writeAtomically } from '../files/atomic-write';
import type { Disk } from '../files/json-store';
import { parseStored } from '../files/read';

/** A replay, or an error message worded to follow the file's name. */
export type ReplayOrError = Replay | string;

export function parseReplay(bytes: Uint8Array): ReplayOrError {
  if (bytes.length > MAX_REPLAY_BYTES) return TOO_LARGE;
  const reading = parseStored(REPLAY, bytes);
  if (reading.kind === 'read') return reading.value;
  return reading.kind === 'bad'
    ? reading.why
    : 'was made by a newer version of Tumblewell. Update the game to watch it';
}

export async function readReplayFile(path: string): Promise<ReplayOrError> {
  try {
    const found = await stat(path);
    if (!found.isFile()) return 'is not a file';
    return found.size > MAX_REPLAY_BYTES ? TOO_LARGE : parseReplay(await readFile(path));
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? 'was not found' : `cannot be read (${codeOf(error)})`;
  }
}

export interface ReplayFiles {
  readonly has: (id: string) => boolean;
  readonly ids: () => Promise<Set<string>>;
  readonly read: (id: string) => Promise<ReplayOrError>;
  /** True once it is on disk. Until then it is read from memory. */
  readonly write: (replay: Replay) => Promise<boolean>;
  readonly remove: (id: string) => Promise<void>;
}

/** The `replays` folder, with one file for each id. */
export function openReplayFiles({ folder, writes }: Disk): ReplayFiles {
  const suffix = `.${REPLAY_EXTENSION}`;
  const pathOf = (id: string): string => join(folder, 'replays', id + suffix);
  const unwritten = new Map<string, Replay>();
  return {
    has: (id) => unwritten.has(id) || existsSync(pathOf(id)),
    async ids() {
      const waiting = [...unwritten.keys()];
      const names = await readdir(join(folder, 'replays')).catch(() => []);
      const written = names
        .filter((name) => name.endsWith(suffix))
        .map((name) => name.slice(0, -suffix.length));
      return new Set([...written, ...waiting]);
    },
    read: async (id) => unwritten.get(id) ?? (await readReplayFile(pathOf(id))),
    write(replay) {
      unwritten.set(replay.id, replay);
      return writes.save(replay.id, async () => {
        await writeAtomically(pathOf(replay.id), storedText(REPLAY, replay));
        unwritten.delete(replay.id);
      });
    },
    // A file that cannot be deleted now is tried again after the next game.
    remove: (id) => rm(pathOf(id)).catch(() => undefined),
  };
}
