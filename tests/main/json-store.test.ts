import { mkdirSync, readdirSync, readFileSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { openStore } from '../../main/files/json-store';
import { createWriteQueue } from '../../main/files/write-queue';
import type { Notice } from '../../shared/ipc';
import { firstChangedPath, integer, section, withDefault } from '../../shared/schema';
import { type Format, storedPieces } from '../../shared/stored/file-format';
import { filesIn, folderWith } from './temp-folder';

interface Save {
  readonly name: string;
  readonly keys: { readonly das: number; readonly arr: number };
}

/** Version 2. Version 1 called the name `player`. */
const FORMAT: Format<Save> = {
  migrations: [({ player, ...rest }) => (player === undefined ? rest : { name: player, ...rest })],
  indent: 2,
  schema: section<Save>({
    name: withDefault(v.string(), 'Player'),
    keys: section({ das: withDefault(integer(0), 167), arr: withDefault(integer(0), 33) }),
  }),
};
const DEFAULTS: Save = { name: 'Player', keys: { das: 167, arr: 33 } };
const SAVED: Save = { name: 'Zoë', keys: { das: 100, arr: 0 } };

const textOf = (contents: object): string => `${JSON.stringify({ version: 2, ...contents }, null, 2)}\n`;
const GOOD = textOf(SAVED);
const both = (text: string) => ({ 'save.json': text, 'save.backup.json': text });

/** Opens the store, and waits for any repairs that it makes. */
async function open(folder: string) {
  const told: (string | null)[] = [];
  const notify = ({ text }: Notice) => void told.push(text);
  const writes = createWriteQueue(notify);
  const store = openStore({ folder, writes, notify }, 'save', FORMAT);
  await writes.flush();
  return { ...store, told, flush: writes.flush };
}

test('a first start has the defaults, and says and writes nothing', async () => {
  const folder = folderWith({});
  const { get, told } = await open(folder);
  expect([get(), told, filesIn(folder)]).toEqual([DEFAULTS, [], {}]);
});

test('the last of many changes is there at the next start', async () => {
  const folder = join(folderWith({}), 'not yet made');
  const { set } = await open(folder);
  expect(await Promise.all([set(DEFAULTS), set({ ...SAVED, name: 'Z' }), set(SAVED)])).toEqual([
    true,
    true,
    true,
  ]);
  const { get, told } = await open(folder);
  expect([get(), told, filesIn(folder)]).toEqual([SAVED, [], both(GOOD)]);
});

test.each([
  ['empty', ''],
  ['truncated', GOOD.slice(0, 50)],
  ['zeroed', '\0'.repeat(64)],
  ['null', 'null'],
  ['a list', '[]'],
  ['nested too deeply', `{"version":2,"note":${'['.repeat(20_000)}${']'.repeat(20_000)}}`],
])('a file that is %s loads the backup, tells the player and is kept aside', async (_, bad) => {
  const folder = folderWith({ 'save.json': bad, 'save.backup.json': GOOD });
  const { get, told } = await open(folder);
  expect(get()).toEqual(SAVED);
  expect(told).toEqual([expect.stringMatching(/backup was loaded.*save\.bad-\d+\.json/)]);
  expect(filesIn(folder)).toEqual({ ...both(GOOD), 'save.bad.json': bad });
  expect((await open(folder)).told).toEqual([]);
});

test('a missing file is restored from the backup', async () => {
  const folder = folderWith({ 'save.backup.json': GOOD });
  const { get, told } = await open(folder);
  expect([get(), told, filesIn(folder)]).toEqual([SAVED, [expect.stringContaining('missing')], both(GOOD)]);
});

test.each<[string, Record<string, string>, object]>([
  ['bad', { 'save.json': '{' }, { 'save.bad.json': '{' }],
  ['missing', {}, {}],
])(
  'a %s file with a bad backup starts afresh, tells the player and loses nothing',
  async (_, files, kept) => {
    const folder = folderWith({ ...files, 'save.backup.json': '{"na' });
    const { get, told } = await open(folder);
    expect([get(), told]).toEqual([DEFAULTS, [expect.stringContaining('afresh')]]);
    expect(filesIn(folder)).toEqual({ ...both(textOf(DEFAULTS)), ...kept, 'save.backup.bad.json': '{"na' });
  },
);

test.each([
  ['name', { name: 7 }, { name: 'Player' }],
  ['keys.das', { keys: { das: -1, arr: 0 } }, { keys: { das: 167, arr: 0 } }],
  ['keys', { keys: [] }, { keys: DEFAULTS.keys }],
  ['version', { version: 'two' }, {}],
])('a bad "%s" costs that field only', async (path, bad, repaired) => {
  const text = textOf({ ...SAVED, ...bad });
  const folder = folderWith({ 'save.json': text });
  const { get, told } = await open(folder);
  expect([get(), told]).toEqual([{ ...SAVED, ...repaired }, [expect.stringContaining(`“${path}”`)]]);
  expect(filesIn(folder)).toEqual({ ...both(textOf({ ...SAVED, ...repaired })), 'save.bad.json': text });
});

test('a bad value does not cost the backup, which may hold what it replaced', async () => {
  const text = textOf({ ...SAVED, keys: [] });
  const folder = folderWith({ 'save.json': text, 'save.backup.json': GOOD });
  const { told } = await open(folder);
  expect(told).toEqual([expect.stringMatching(/last save is kept as save\.before-\d+\.json/)]);
  expect(filesIn(folder)).toMatchObject({ 'save.bad.json': text, 'save.before.json': GOOD });
});

test('a list names the entry that it loses', () => {
  expect(firstChangedPath({ games: [{}, null, {}] }, { games: [{}, {}] })).toBe('games.1');
  expect(firstChangedPath({ games: [] }, { games: [{}] })).toBe('games');
});

test('unknown fields survive a save, and missing ones take their defaults in silence', async () => {
  const folder = folderWith({ 'save.json': textOf({ theme: ['dark'], keys: { das: 90, turbo: true } }) });
  const { get, set, told } = await open(folder);
  await set({ ...get(), name: 'Zoë' });
  expect(told).toEqual([]);
  expect(filesIn(folder)).toEqual(
    both(textOf({ name: 'Zoë', keys: { das: 90, arr: 33, turbo: true }, theme: ['dark'] })),
  );
});

test('an earlier version is migrated', async () => {
  const { get, told } = await open(folderWith({ 'save.json': textOf({ version: 1, player: 'Zoë' }) }));
  expect([get(), told]).toEqual([{ ...DEFAULTS, name: 'Zoë' }, []]);
});

test.each(['save.json', 'save.backup.json'])(
  'a later version’s %s is untouched, and saving goes on',
  async (name) => {
    const later = { [name]: textOf({ version: 3, name: ['Zoë'] }) };
    const folder = folderWith(later);
    const { get, set, told } = await open(folder);
    expect([get(), told]).toEqual([DEFAULTS, [expect.stringContaining('later version')]]);
    await set(SAVED);
    expect(filesIn(folder)).toEqual({ ...later, 'save.v2.json': GOOD, 'save.v2.backup.json': GOOD });
    expect((await open(folder)).get()).toEqual(SAVED);
  },
);

test.each([
  ['CRLF', Buffer.from(GOOD.replaceAll('\n', '\r\n'))],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${GOOD}`)],
  ['UTF-16LE with a BOM', Buffer.from(`\ufeff${GOOD}`, 'utf16le')],
  ['UTF-16BE with a BOM', Buffer.from(`\ufeff${GOOD}`, 'utf16le').swap16()],
])('a file saved as %s is read', async (_, bytes) => {
  const { get, told } = await open(folderWith({ 'save.json': bytes }));
  expect([get(), told]).toEqual([SAVED, []]);
});

test.each([
  ['Windows’ ANSI', Buffer.from(GOOD, 'latin1')],
  ['UTF-16 without a BOM', Buffer.from(GOOD, 'utf16le')],
  ['UTF-16 that ends in half a character', Buffer.from(`\ufeff${GOOD}`, 'utf16le').subarray(0, -1)],
])('a file in %s is kept aside unchanged, and the player is told the fix', async (_, bytes) => {
  const folder = folderWith({ 'save.json': bytes, 'save.backup.json': GOOD });
  const { get, told } = await open(folder);
  expect(get()).toEqual(SAVED);
  expect(told).toEqual([
    expect.stringMatching(
      /^save\.json could not be read\. The file is not valid text.*save it as UTF-8.*save\.bad-/,
    ),
  ]);
  const kept = readdirSync(folder).filter((name) => name.startsWith('save.bad-'));
  expect(kept.map((name) => readFileSync(join(folder, name)))).toEqual([bytes]);
});

test('a change that cannot be written holds in memory, and reaches the disk when it can', async () => {
  const folder = folderWith(both(textOf(DEFAULTS)));
  const obstacle = join(folder, 'save.json.tmp');
  mkdirSync(obstacle);
  const { get, set, flush, told } = await open(folder);
  expect([await set(SAVED), get()]).toEqual([false, SAVED]);
  rmdirSync(obstacle);
  expect(filesIn(folder)).toEqual(both(textOf(DEFAULTS)));
  expect([await flush(), filesIn(folder)]).toEqual([null, both(GOOD)]);
  expect(told).toEqual([
    expect.stringContaining('cannot save. “save.json.tmp” is a folder, not a file.'),
    null,
  ]);
});

test.each([0, 2])(
  'with an indent of %d, a long list is written in pieces that make the usual JSON',
  (indent) => {
    for (const length of [0, 1, 250, 251, 500, 1234]) {
      const value = { first: 'é"', games: Array.from({ length }, (_, n) => ({ n, tally: [n] })), last: {} };
      const pieces = [...storedPieces({ ...FORMAT, schema: v.any(), indent }, value)];
      expect(pieces.join('')).toBe(`${JSON.stringify({ version: 2, ...value }, null, indent)}\n`);
      expect(Math.max(...pieces.map((piece) => piece.split('tally').length - 1))).toBeLessThanOrEqual(250);
    }
  },
);
