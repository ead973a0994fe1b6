// `unfinished.json` is written as a game starts or ends, and on quitting. The play in between is appended to `unfinished.log`.
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { versionOf } from '../../shared/stored/file-format';
import { type GameStep, gameStepSchema, withStep } from '../../shared/stored/game-step';
import { UNFINISHED, type Unfinished } from '../../shared/stored/unfinished';
import type { Disk } from '../files/disk';
import { openJournal } from '../files/journal';
import { openJsonFile } from '../files/json-file';
import type { Store } from '../files/json-store';

const STEM = 'unfinished';

export interface UnfinishedFiles extends Store<Unfinished> {
  /** True once it is on disk. A step that follows from neither game is refused. */
  readonly append: (step: GameStep) => Promise<boolean>;
  /** Moves the journal's steps, if it has any, into the file, which is quicker to read. */
  readonly compact: () => void;
}

/** Applies the entries up to the first that is damaged. If the games then have garbled inputs, none is used. */
function withEntries(start: Unfinished, entries: readonly unknown[]): { value: Unfinished; used: number } {
  let value = start;
  let used = 0;
  for (const entry of entries) {
    const step = v.safeParse(gameStepSchema, entry, { abortEarly: true });
    const next = step.success && withStep(value, step.output);
    if (!next) break;
    value = next;
    used++;
  }
  const checked = used > 0 && v.safeParse(UNFINISHED.schema, value);
  return checked && checked.success ? { value: checked.output, used } : { value: start, used: 0 };
}

export function openUnfinishedFiles(disk: Disk): UnfinishedFiles {
  const file = openJsonFile(disk, STEM, UNFINISHED);
  const journal = openJournal(disk, file.stem, {
    version: versionOf(UNFINISHED),
    id: file.value.journal,
    idMayBeLost: file.needsRepair,
    apply: (entries) => withEntries(file.value, entries),
  });
  let { value } = journal;
  /** The value without the journal's steps. */
  let whole = file.value;
  /** The steps still to be appended, or null if the whole must be written. */
  let steps: GameStep[] | null = null;

  async function write(): Promise<void> {
    const unwritten = steps;
    steps = [];
    try {
      if (unwritten) await journal.append(unwritten);
      else {
        // A kill between these two leaves a journal with the old id, whose steps the file now includes.
        const id = randomUUID();
        await file.write({ ...value, journal: id });
        await journal.restart(id);
      }
    } catch (error) {
      steps = null;
      throw error;
    }
  }

  // A new function each time, so that the write queue can tell a newer save from the one in progress.
  const save = (): Promise<boolean> => disk.writes.save(STEM, () => write());

  function set(changed: Unfinished): Promise<boolean> {
    whole = value = changed;
    steps = null;
    return save();
  }

  if (file.needsRepair || journal.needsRepair) void set(value);
  return {
    get: () => value,
    set,
    compact() {
      if (value !== whole) void set(value);
    },
    async append(step) {
      const changed = withStep(value, step);
      if (!changed) return false;
      value = changed;
      steps?.push(step);
      return save();
    },
  };
}
