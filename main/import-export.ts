// Files that come from outside the data folder, or leave it. The player is told how each went.
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { t } from '../shared/messages/translate';
import { storedText } from '../shared/stored/file-format';
import { REPLAY, type Replay, REPLAY_EXTENSION } from '../shared/stored/replay';
import type { PlayerData } from './data-handlers';
import { causeOf } from './files/causes';
import { writeExport } from './files/export-write';
import { csvOf } from './library/csv';
import { copyData } from './library/data-copy';
import { datedName, fileNameOf } from './library/export-name';
import { parseReplay, readReplayFile, type ReplayOrError } from './library/replay-files';

const replayFilter = (): FileFilter => ({ name: t('Tumblewell replays'), extensions: [REPLAY_EXTENSION] });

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
    report(name, t('{name} could not be imported. {cause}', { name, cause: adopted }));
    return null;
  }

  async function importPaths(paths: readonly string[]): Promise<Replay | null> {
    let last: Replay | null = null;
    for (const path of paths) last = (await take(basename(path), await readReplayFile(path))) ?? last;
    return last;
  }

  async function saveAs(name: string, filter: FileFilter, text: string): Promise<void> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title: t('Choose where to save'),
      defaultPath: join(startFolder(), name),
      filters: [filter],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return;
    lastFolder = dirname(filePath);
    const file = basename(filePath);
    await writeExport(filePath, text).then(
      () => report('export', t('Saved as {name}.', { name: file })),
      (error: unknown) =>
        report(
          'export',
          t('{name} was not saved. {cause}', { name: file, cause: causeOf(error, 'writing') }),
        ),
    );
  }

  return {
    importPaths,
    importBytes: (name, bytes) => take(name, parseReplay(bytes)),
    async importByDialog() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: t('Import a replay'),
        defaultPath: startFolder(),
        filters: [replayFilter(), { name: t('All files'), extensions: ['*'] }],
        properties: ['openFile', 'multiSelections'],
      });
      if (filePaths[0]) lastFolder = dirname(filePaths[0]);
      return importPaths(filePaths);
    },
    async exportReplay(id) {
      const replay = await records.replay(id);
      if (typeof replay === 'string')
        report('export', t('That replay could not be exported. {cause}', { cause: replay }));
      else await saveAs(fileNameOf(replay), replayFilter(), storedText(REPLAY, replay));
    },
    async exportScores() {
      await games.settled();
      const name = `${datedName(t('Tumblewell scores'), new Date())}.csv`;
      await saveAs(name, { name: t('CSV files'), extensions: ['csv'] }, csvOf(records.scores().games));
    },
    async saveElsewhere() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: t('Choose a folder for the copy'),
        buttonLabel: t('Save here'),
        defaultPath: startFolder(),
        properties: ['openDirectory', 'createDirectory'],
      });
      if (!filePaths[0]) return null;
      return copyData(data, filePaths[0]).catch((error: unknown) => {
        report('export', t('The copy was not saved. {cause}', { cause: causeOf(error, 'writing') }));
        return null;
      });
    },
  };
}
