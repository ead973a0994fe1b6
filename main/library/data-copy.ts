import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { storedPieces } from '../../shared/stored/file-format';
import { REPLAY } from '../../shared/stored/replay';
import { SCORES } from '../../shared/stored/scores';
import { SETTINGS } from '../../shared/stored/settings';
import { UNFINISHED } from '../../shared/stored/unfinished';
import type { PlayerData } from '../data-handlers';
import { writeAtomically } from '../files/atomic-write';
import { codeOf } from '../files/causes';
import { localDay } from './local-day';
import { replayPath } from './replay-files';

async function makeNewFolder(parent: string, name: string): Promise<string> {
  for (let number = 1; ; number++) {
    const folder = join(parent, number > 1 ? `${name} (${number})` : name);
    try {
      await mkdir(folder);
      return folder;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}

/** Writes a whole data folder inside `parent`, with the changes that could not be saved. Returns its path. */
export async function copyData(
  { settings, records, games, files }: PlayerData,
  parent: string,
): Promise<string> {
  await games.settled();
  const folder = await makeNewFolder(parent, `Tumblewell data ${localDay(new Date())}`);
  await writeAtomically(join(folder, 'settings.json'), storedPieces(SETTINGS, settings.get()));
  await writeAtomically(join(folder, 'scores.json'), storedPieces(SCORES, records.scores()));
  // It includes the steps of any journal, which must not be applied again if it is copied back beside one.
  const unfinished = { ...games.stored(), journal: '' };
  await writeAtomically(join(folder, 'unfinished.json'), storedPieces(UNFINISHED, unfinished));
  for (const id of await files.ids()) {
    const replay = await files.read(id);
    if (typeof replay !== 'string')
      await writeAtomically(replayPath(folder, id), storedPieces(REPLAY, replay));
  }
  return folder;
}
