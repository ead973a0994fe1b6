// Files that come from outside the data folder, or leave it. The player is told how each went.
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import { storedText } from '../shared/stored/file-format';
import { REPLAY, type Replay, REPLAY_EXTENSION } from '../shared/stored/replay';
import type { PlayerData } from './data-handlers';
import { causeOf } from './files/causes';
import { writeExport } from './files/export-write';
import { csvOf } from './library/csv';
import { copyData } from './library/data-copy';
import { fileNameOf } from './library/export-name';
import { localDay } from './library/local-day';
import { parseReplay, readReplayFile, type ReplayOrError } from './library/replay-files';

const REPLAYS: FileFilter = { name: 'Tumblewell replays', extensions: [REPLAY_EXTENSION] };

/** An import resolves to the replay to show, or to null if there is none. */
export interface Transfer {
  readonly importPaths: (paths: readonly string[]) => Promise<Replay | null>;
  readonly importBytes: (name: string, bytes: Uint8Array) => Promise<Replay | null>;
  readonly importByDialog: () => Promise<Replay | null>;
  readonly exportReplay: (id: string) => Promise<void>;
  readonly exportScores: () => Promise<void>;
  /** Asks for a folder, and writes a copy of the data folder in it. Resolves to the copy's path, if one was made. */
  readonly saveElsewhere: () => Promise<string | null>;
}

/** Windows has no Documents folder when OneDrive's redirection of it is broken, and Electron then throws. */
function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return homedir();
  }
}

export function createTransfer(window: BrowserWindow, data: PlayerData): Transfer {
  const { records, games, disk } = data;
  const report = (subject: string, text: string): void => disk.notify({ subject, text, lasting: false });
  let lastFolder: string | undefined;
  /** Without one, a dialog would open in Downloads every time. */
  const startFolder = (): string => lastFolder ?? documentsFolder();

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
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(startFolder(), name),
      filters: [filter],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return;
    lastFolder = dirname(filePath);
    await writeExport(filePath, text).then(
      () => report('export', `Saved as ${basename(filePath)}.`),
      (error: unknown) =>
        report('export', `${basename(filePath)} was not saved: ${causeOf(error, 'writing')}.`),
    );
  }

  return {
    importPaths,
    importBytes: (name, bytes) => take(name, parseReplay(bytes)),
    async importByDialog() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: startFolder(),
        filters: [REPLAYS, { name: 'All files', extensions: ['*'] }],
        properties: ['openFile', 'multiSelections'],
      });
      if (filePaths[0]) lastFolder = dirname(filePaths[0]);
      return importPaths(filePaths);
    },
    async exportReplay(id) {
      const replay = await records.replay(id);
      if (typeof replay === 'string') report('export', `The replay ${replay}.`);
      else await saveAs(fileNameOf(replay), REPLAYS, storedText(REPLAY, replay));
    },
    async exportScores() {
      await games.settled();
      const name = `Tumblewell scores ${localDay(new Date())}.csv`;
      await saveAs(name, { name: 'CSV', extensions: ['csv'] }, csvOf(records.scores().games));
    },
    async saveElsewhere() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Choose a folder for the copy',
        buttonLabel: 'Save here',
        defaultPath: startFolder(),
        properties: ['openDirectory', 'createDirectory'],
      });
      if (!filePaths[0]) return null;
      return copyData(data, filePaths[0]).catch((error: unknown) => {
        report('export', `The copy was not saved: ${causeOf(error, 'writing')}.`);
        return null;
      });
    },
  };
}
