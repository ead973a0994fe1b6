// Files that every release must open whole. Add to them, with their checksums; never change or remove one.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore } from '../../main/files/json-store';
import { parseReplay } from '../../main/library/replay-files';
import { MODE_IDS } from '../../shared/content/modes';
import { RULESET_IDS } from '../../shared/content/rulesets';
import { simulate } from '../../shared/replay/simulate';
import { outcomeOf } from '../../shared/stored/outcome';
import { recordingOf, type Replay } from '../../shared/stored/replay';
import { SETTINGS } from '../../shared/stored/settings';
import { folderWith } from '../main/temp-folder';
import { openLibrary } from '../support/library';
import { atOnce } from '../support/replays';

const HERE = join(import.meta.dirname, '../golden');
const ALL = readdirSync(HERE, { recursive: true, encoding: 'utf8' }).map((file) =>
  file.replaceAll('\\', '/'),
);
const FILES = ALL.filter((file) => /\.(json|twreplay)$/.test(file));
const REPLAYS = FILES.filter((file) => file.endsWith('.twreplay'));
const bytes = (file: string) => readFileSync(join(HERE, file));
const json = (file: string) => JSON.parse(String(bytes(file)));

test('no file has changed or gone', () => {
  const sums = FILES.map((file) => `${createHash('sha256').update(bytes(file)).digest('hex')}  ${file}`);
  // A list of sums names files from its own folder.
  const listed = ALL.filter((file) => file.endsWith('SHA256SUMS')).flatMap((list) =>
    String(bytes(list))
      .trim()
      .replaceAll('  ', `  ${list.replace('SHA256SUMS', '')}`)
      .split('\n'),
  );
  expect(sums.sort()).toEqual(listed.sort());
});

test('there is a replay of every ruleset and mode, and of a change of handling', () => {
  const replays: Replay[] = REPLAYS.map(json);
  const covered = replays.flatMap(({ setup }) => [setup.rules.id, setup.mode.id]);
  expect(covered).toEqual(expect.arrayContaining([...RULESET_IDS, ...MODE_IDS, 'versus']));
  expect(replays.some(({ handlings }) => handlings.length > 1)).toBe(true);
});

test.each(REPLAYS)('%s plays to its recorded result', async (file) => {
  const match = await simulate(recordingOf(parseReplay(bytes(file)) as Replay), atOnce);
  expect(outcomeOf(match)).toMatchObject(json(file).outcome);
});

test.each(readdirSync(HERE).filter((name) => name.startsWith('data-')))(
  'the folder %s opens whole',
  async (name) => {
    const folder = folderWith({});
    cpSync(join(HERE, name), folder, { recursive: true });
    const { disk, records, games, told } = openLibrary(folder);
    const stored = (file: string) =>
      Object.fromEntries(Object.entries(json(`${name}/${file}`)).filter(([key]) => key !== 'version'));
    expect(openStore(disk, 'settings', SETTINGS).get()).toMatchObject(stored('settings.json'));
    expect(await records.library()).toMatchObject(stored('scores.json'));
    const [unfinished] = games.unfinished();
    expect(outcomeOf(await simulate(recordingOf(unfinished), atOnce))).toMatchObject(
      json(`${name}/unfinished.json`).game.outcome,
    );
    expect(told).toEqual([]);
  },
);
