import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stepBetween } from '../../shared/stored/game-step';
import type { Replay } from '../../shared/stored/replay';
import { openLibrary } from '../support/library';
import { mashedReplay } from '../support/replays';
import { copyOf, filesIn, folderWith, momentsOf } from './temp-folder';

const LOGS = ['unfinished.log', 'unfinished.backup.log'];
const GAME = [10, 20, 40, 60].map((inputs) => mashedReplay(1, {}, inputs));

const stepTo = (before: Replay, after: Replay) => ({
  id: after.id,
  date: after.date,
  ...stepBetween(before, after, true),
});

/** A folder in which `GAME` was begun and then extended three times. */
async function played() {
  const folder = folderWith({});
  const library = openLibrary(folder);
  await library.games.begin(GAME[0]);
  for (const n of [1, 2, 3]) expect(await library.games.extend(stepTo(GAME[n - 1], GAME[n]))).toBe(true);
  const edit = (name: string, change: (text: string) => string) =>
    writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
  return { folder, edit, ...library };
}

async function reopen(folder: string) {
  const { games, told, saveEverything } = openLibrary(folder);
  await saveEverything();
  return [games.unfinished(), told];
}

test('play is appended to the journal, and is there at the next start', async () => {
  const { folder } = await played();
  const files = filesIn(folder);
  expect(JSON.parse(files['unfinished.json']).game).toEqual(GAME[0]);
  expect(files['unfinished.log'].trim().split('\n')).toHaveLength(4);
  expect(await reopen(folder)).toEqual([[GAME[3]], []]);
});

test('quitting moves the journal into the file, and writes nothing if there is none', async () => {
  const [{ folder }, empty] = [await played(), folderWith({})];
  for (const { games, saveEverything } of [folder, empty].map(openLibrary)) {
    games.compact();
    await saveEverything();
  }
  const files = filesIn(folder);
  expect(JSON.parse(files['unfinished.json']).game).toEqual(GAME[3]);
  expect([files['unfinished.log'].trim().split('\n').length, filesIn(empty)]).toEqual([1, {}]);
});

test('a step may cut the log, as undo does', async () => {
  const { folder, games } = await played();
  await games.extend(stepTo(GAME[3], GAME[1]));
  expect(await reopen(folder)).toEqual([[GAME[1]], []]);
});

test('a step for another game, or one that skips some inputs, is refused', async () => {
  const { folder, games } = await played();
  const step = stepTo(GAME[3], GAME[3]);
  const refused = [
    { ...step, id: 'other' },
    { ...step, keptInputs: [9999] },
    { ...step, keptHandlings: 1 },
  ];
  expect(await Promise.all(refused.map(games.extend))).toEqual([false, false, false]);
  expect(await reopen(folder)).toEqual([[GAME[3]], []]);
});

test('a last line that was cut short costs only that line, and play goes on from there', async () => {
  const { folder, edit } = await played();
  for (const name of LOGS) edit(name, (text) => text.slice(0, -20));
  expect(await reopen(folder)).toEqual([[GAME[2]], []]);
  await openLibrary(folder).games.extend(stepTo(GAME[2], GAME[3]));
  expect(await reopen(folder)).toEqual([[GAME[3]], []]);
});

test('when another game begins, no moment of the write loses the journal or applies it twice', async () => {
  const { folder, games } = await played();
  const { setup } = GAME[0];
  const practice = {
    ...GAME[0],
    id: 'practice',
    setup: { ...setup, mode: { ...setup.mode, goal: { kind: 'practice' } } },
  } as const;
  for (const moment of await momentsOf(folder, games.begin(practice)))
    expect(openLibrary(moment).games.stored().game).toEqual(GAME[3]);
  await games.extend(stepTo(practice, { ...GAME[1], id: 'practice' }));
  expect(openLibrary(folder).games.unfinished()).toMatchObject([{ inputs: GAME[1].inputs }, GAME[3]]);
  await games.extend(stepTo(GAME[3], GAME[3]));
  expect(openLibrary(folder).games.unfinished()).toMatchObject([GAME[3], { id: 'practice' }]);
});

test.each<[string, (text: string) => string]>([
  ['is zeroed', (text) => `${'\0'.repeat(100)}${text.slice(100)}`],
  ['has a garbled line', (text) => text.replace('"keptInputs"', 'keptInputs')],
  ['has garbled inputs', (text) => text.replace('"inputs":["', '"inputs":["%')],
  ['has a line nested too deeply', (text) => text.replace('"tally":', `"tally":${'['.repeat(20_000)}`)],
])('a journal that %s is kept aside, and its backup is used', async (_, damage) => {
  const { folder, edit } = await played();
  edit('unfinished.log', damage);
  const bad = filesIn(folder)['unfinished.log'];
  expect(await reopen(folder)).toEqual([
    [GAME[3]],
    [
      expect.stringMatching(
        /^unfinished\.log could not be used\. The file is garbled\. It is kept as unfinished\.bad-\d+\.log/,
      ),
    ],
  ]);
  expect([filesIn(folder)['unfinished.bad.log'], await reopen(folder)]).toEqual([bad, [[GAME[3]], []]]);
});

test.each(LOGS)('an emptied or missing %s loses nothing', async (name) => {
  const { folder, edit } = await played();
  edit(name, () => '');
  expect(await reopen(folder)).toEqual([[GAME[3]], []]);
  rmSync(join(folder, name));
  expect(await reopen(folder)).toEqual([[GAME[3]], []]);
});

test('with both copies garbled, the play before the damage is loaded and the player is told', async () => {
  const { folder } = await played();
  for (const name of LOGS) appendFileSync(join(folder, name), 'garbled\n');
  expect(await reopen(folder)).toEqual([
    [GAME[3]],
    [expect.stringContaining('What could be read was loaded')],
  ]);
});

test('a garbled unfinished.json comes back from its backup, with the play since', async () => {
  const { folder, edit } = await played();
  edit('unfinished.json', (text) => text.replace('"inputs":["', '"inputs":["%'));
  expect(await reopen(folder)).toEqual([
    [GAME[3]],
    [expect.stringContaining('garbled inputs. Its backup was loaded')],
  ]);
});

test('with unfinished.json and its backup garbled, the journal is kept aside with them', async () => {
  const { folder, edit } = await played();
  const journal = filesIn(folder)['unfinished.log'];
  for (const name of ['unfinished.json', 'unfinished.backup.json']) edit(name, (text) => text.slice(1));
  expect([(await reopen(folder))[0], filesIn(folder)['unfinished.bad.log']]).toEqual([[], journal]);
});

test('a journal that is deleted during play is made again', async () => {
  const { folder, games, saveEverything } = await played();
  for (const name of LOGS) rmSync(join(folder, name));
  await games.extend(stepTo(GAME[3], GAME[2]));
  expect([await saveEverything(), await reopen(copyOf(folder))]).toEqual([null, [[GAME[2]], []]]);
});

test.each([[['unfinished.json', 'unfinished.log']], [['unfinished.log']]])(
  'a later version’s %j are untouched, and saving goes on',
  async (names) => {
    const later = Object.fromEntries(names.map((name) => [name, '{"version":99}\n']));
    const folder = folderWith(later);
    const { games, told } = openLibrary(folder);
    await games.begin(GAME[0]);
    await games.extend(stepTo(GAME[0], GAME[1]));
    expect([filesIn(folder), told]).toMatchObject([later, [expect.stringContaining('later version')]]);
    expect(readdirSync(folder)).toContain('unfinished.v2.log');
    expect(openLibrary(folder).games.unfinished()).toEqual([GAME[1]]);
  },
);
