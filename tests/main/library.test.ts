import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { csvOf } from '../../main/library/csv';
import { fileNameOf } from '../../main/library/export-name';
import { prunable } from '../../main/library/pruning';
import { parseReplay } from '../../main/library/replay-files';
import { resolveMode, SOLO_MODES } from '../../shared/content/modes';
import { RULESET_OPTIONS } from '../../shared/content/rulesets';
import type { Replay } from '../../shared/stored/replay';
import { ranking } from '../../shared/stored/score-tables';
import { soloResultOf, withResult } from '../../shared/stored/score-updates';
import type { Scores } from '../../shared/stored/scores';
import { range } from '../../shared/util';
import { setupFor } from '../support/engine';
import { openLibrary } from '../support/library';
import { bytesOf, mashedReplay, replayOf } from '../support/replays';
import { folderWith } from './temp-folder';

const NO_SCORES: Scores = { games: [], duels: [], extras: [], starred: [] };
const GAME = mashedReplay(1);
const named = (name: string): Replay => ({ ...GAME, players: [{ profile: '', name, cpu: 0 }] });

describe('a game that ends', () => {
  test('is verified, and its score and replay are there at the next start, under its latest name', async () => {
    const folder = folderWith({});
    const { games, records } = openLibrary(folder);
    await games.begin(GAME);
    expect(await games.end(GAME)).toEqual({ verified: true, saved: true, pruned: [] });
    await records.change({ kind: 'give', id: GAME.id, to: { profile: 'ana', name: 'Ana' } });
    const next = openLibrary(folder);
    expect(await next.records.library()).toMatchObject({ games: [{ verified: true }], replays: [GAME.id] });
    expect(await next.records.replay(GAME.id)).toMatchObject({
      inputs: GAME.inputs,
      players: [{ name: 'Ana' }],
    });
    expect(next.games.unfinished()).toEqual([]);
  });

  test('with a result that its inputs do not give is kept and marked', async () => {
    const { games, records } = openLibrary(folderWith({}));
    const claimed = structuredClone(GAME);
    claimed.outcome.seats[0].tally.score = 999_999;
    await games.end(claimed);
    expect(records.scores().games).toMatchObject([{ verified: false, tally: { score: 999_999 } }]);
  });

  test('as the process dies, between its replay and its score, is completed at the next start', async () => {
    const folder = folderWith({});
    const first = openLibrary(folder);
    await first.games.begin(mashedReplay(1, {}, 10));
    await first.files.write(GAME);
    const { games, records } = openLibrary(folder);
    expect(games.unfinished()).toEqual([]);
    await games.settled();
    expect(records.scores().games).toEqual([soloResultOf(GAME, true, 1)]);
  });

  test('when nothing can be written is warned of, can be watched, and is saved once it can be', async () => {
    const folder = folderWith({ replays: 'a file in the way' });
    const { games, records, told, disk } = openLibrary(folder);
    await games.begin(GAME);
    expect(await games.end(GAME)).toMatchObject({ saved: false });
    expect([told[0], await records.replay(GAME.id)]).toEqual([expect.stringContaining('Cannot save'), GAME]);
    rmSync(join(folder, 'replays'));
    await disk.writes.flush();
    expect([told.at(-1), readdirSync(join(folder, 'replays'))]).toEqual([null, [`${GAME.id}.twreplay`]]);
  });
});

test('an unfinished game whose inputs are garbled comes back from its backup', async () => {
  const folder = folderWith({});
  await openLibrary(folder).games.begin(GAME);
  const path = join(folder, 'unfinished.json');
  writeFileSync(path, readFileSync(path, 'utf8').replace('"inputs":["', '"inputs":["%'));
  const { games, told, disk } = openLibrary(folder);
  await disk.writes.flush();
  expect([games.unfinished(), told]).toEqual([
    [GAME],
    [expect.stringContaining('garbled inputs. Its backup was loaded')],
  ]);
});

test('with a score in every mode, goal and ruleset, each table holds only its own', () => {
  const replays = RULESET_OPTIONS.flatMap((offer) =>
    SOLO_MODES.flatMap((mode) =>
      mode.goals(offer).map((goal) => ({ ...setupFor(offer.rules), mode: resolveMode(mode, offer, goal) })),
    ),
  ).map((setup, seed) => replayOf({ ...setup, seed }, [], {}, 1000));
  const { games } = replays.reduce((scores, replay) => withResult(scores, replay, true), NO_SCORES);
  const finished = games.map((game) => ({ ...game, finished: true }));
  expect(finished).toHaveLength(98);
  for (const game of finished) expect(ranking(finished, game)).toEqual([game]);
});

describe('an import', () => {
  test('enters no table, is stored once, and cannot replace a game with the same id', async () => {
    const { games, records, files } = openLibrary(folderWith({}));
    await games.end(GAME);
    const theirs = mashedReplay(2, { id: GAME.id });
    for (const replay of [theirs, theirs, GAME])
      await records.importReplay(parseReplay(bytesOf(replay)) as Replay);
    expect(records.scores()).toMatchObject({
      games: [{ seed: 1 }],
      extras: [{ imported: true, names: ['Zoë'] }],
    });
    expect([(await files.ids()).size, await records.replay(GAME.id)]).toEqual([2, GAME]);
  });

  test('and a game taken over from one are unranked', () => {
    expect(withResult(NO_SCORES, { ...GAME, ranked: false }, true)).toMatchObject({
      games: [],
      extras: [{ id: GAME.id }],
    });
  });
});

describe('pruning', () => {
  /** Each game is later than the one before and scores less. */
  const games = range(0, 229).map((n) => ({
    ...soloResultOf(GAME, true),
    id: `g${n}`,
    date: new Date(n * 1000).toISOString(),
    profile: n === 22 ? 'bo' : 'ana',
    tally: { ...soloResultOf(GAME, true).tally, score: 1000 - n },
  }));
  const scores = { ...NO_SCORES, games, starred: ['g21'] };
  const GONE = ['g20', ...range(23, 29).map((n) => `g${n}`)];

  test('spares table entries, each player’s best, starred ones, the latest 200 and files it does not know', () => {
    expect(prunable(scores, new Set(['stranger', ...games.map(({ id }) => id)]))).toEqual(GONE);
  });

  test('deletes the files, and keeps the scores', async () => {
    const folder = folderWith({ 'scores.json': JSON.stringify({ version: 1, ...scores }) });
    mkdirSync(join(folder, 'replays'));
    for (const { id } of games) writeFileSync(join(folder, 'replays', `${id}.twreplay`), bytesOf(GAME));
    const library = openLibrary(folder);
    expect((await library.games.end(GAME)).pruned).toEqual(GONE);
    expect([(await library.files.ids()).size, library.records.scores().games.length]).toEqual([223, 231]);
  });
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  [' -2', `"' -2"`],
  ['Zoë, "Z"', '"Zoë, ""Z"""'],
])('in CSV the name %s is the cell %s', (name, cell) => {
  const [head, row] = csvOf([soloResultOf(named(name), true)]).split('\r\n');
  expect(head).toMatch(/^\uFEFFdate,name,mode,/);
  expect(row).toContain(`Z",${cell},"marathon",150,`);
});

test.each([
  ['../../CON:a\\b', 'CON a b'],
  ['名前\u202e.exe', '名前 exe'],
])('the name %j is exported as %j', (name, shown) => {
  expect(fileNameOf(named(name))).toBe(`Tumblewell Marathon Modern ${shown} 2026-01-01.twreplay`);
});
