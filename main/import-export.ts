// Files that come from outside the data folder, or leave it. The player is told how each went.
import { basename, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { storedText } from '../shared/stored/file-format';
import { REPLAY, REPLAY_EXTENSION, type Replay } from '../shared/stored/replay';
import { writeAtomically } from './files/atomic-write';
import { causeOf, type Notify } from './files/write-queue';
import { csvOf } from './library/csv';
import { fileNameOf } from './library/export-name';
import type { RecordStore } from './library/records';
import { parseReplay, readReplayFile, type ReplayOrError } from './library/replay-files';

const REPLAYS: FileFilter = { name: 'Tumblewell replays', extensions: [REPLAY_EXTENSION] };

/** An import resolves to the replay to show, or to null if there is none. */
export interface Transfer {
  readonly importPaths: (paths: readonly string[]) => Promise<Replay | null>;
  readonly importBytes: (name: string, bytes: Uint8Array) => Promise<Replay | null>;
  readonly importByDialog: () => Promise<Replay | null>;
  readonly exportReplay: (id: string) => Promise<void>;
  readonly exportScores: () => Promise<void>;
}

export function createTransfer(window: BrowserWindow, records: RecordStore, notify: Notify): Transfer {
  const report = (subject: string, text: string): void => notify({ subject, text, lasting: false });

  async function take(name: string, opened: ReplayOrError): Promise<Replay | null> {
    const adopted = typeof opened === 'string' ? opened : await records.importReplay(opened);
    if (typeof adopted !== 'string') return adopted;
    report(name, `${name} ${adopted}.`);
    return null;
  }

  async function importPaths(paths: readonly string[]): Promise<Replay | null> {
    let last: Replay | null = null;
    for (const path of paths) last = (await take(basename(path), await readReplayFile(path))) ?? last;
    return last;
  }

  async function saveAs(name: string, filter: FileFilter, text: string): Promise<void> {
    const defaultPath = join(app.getPath('documents'), name);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath,
      filters: [filter],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return;
    await writeAtomically(filePath, text).then(
      () => report('export', `Saved as ${basename(filePath)}.`),
      (error: unknown) => report('export', `${basename(filePath)} was not saved: ${causeOf(error)}.`),
    );
  }

  return {
    importPaths,
    importBytes: (name, bytes) => take(name, parseReplay(bytes)),
    async importByDialog() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        filters: [REPLAYS, { name: 'All files', extensions: ['*'] }],
        properties: ['openFile', 'multiSelections'],
      });
      return importPaths(filePaths);
    },
    async exportReplay(id) {
      const replay = await records.replay(id);
      if (typeof replay === 'string') report('export', `The replay ${replay}.`);
      else await saveAs(fileNameOf(replay), REPLAYS, storedText(REPLAY, replay));
    },
    exportScores: () =>
      saveAs('Tumblewell scores.csv', { name: 'CSV', extensions: ['csv'] }, csvOf(records.scores().games)),
  };
}
