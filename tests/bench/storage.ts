// The main process's own handlers and files, on a long history and in a long game.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { serialize } from 'node:v8';
import * as v from 'valibot';
import { SetupError } from '../../build/setup/run-script';
import { PAYLOADS } from '../../main/ipc-payloads';
import { TOP_LEVEL } from '../../shared/bot/cpu-levels';
import { modern } from '../../shared/content/rulesets/modern';
import { createMatch } from '../../shared/engine/match';
import { playTo } from '../../shared/engine/recording';
import { stepBetween } from '../../shared/stored/game-step';
import { createProgressWriter } from '../../shared/stored/replay';
import { MINUTE, MS, SECOND } from '../../shared/time';
import { CAREFUL, cpuGame } from '../support/cpu-game';
import { withDataDir } from '../support/electron/command';
import { setupFor } from '../support/engine';
import { openLibrary } from '../support/library';
import { mashedReplay, replayOf } from '../support/replays';
import { writeSampleData } from '../support/sample-data';
import { median, ms, report, timed } from './report';

const GAMES = 50_000;
const REPEATS = 5;
const SAVE_EVERY = 400 * MS;

/** The longest time, in ms, for which nothing else could run during `work`. */
async function longestStall(work: () => unknown) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await sleep(10);
  await work();
  await sleep(10);
  delays.disable();
  return delays.max / 1e6;
}

async function longHistory(folder: string) {
  writeSampleData(folder, { games: GAMES });
  const { calls, settings, saveEverything } = openLibrary(folder);
  await calls.readLibrary(null);
  await saveEverything();
  const changePlayer = (change: object) =>
    calls.changeSettings({
      profiles: settings.get().profiles.map((each, n) => (n ? each : { ...each, ...change })),
    });
  const { handling } = settings.get().profiles[0];
  const actions: Record<string, (n: number) => unknown> = {
    'ending a game': (n) => calls.endGame(v.parse(PAYLOADS.endGame, mashedReplay(n, { id: `new-${n}` }))),
    'starring a replay': (n) => calls.changeScores({ kind: 'star', id: `new-${n}`, starred: true }),
    'renaming a player': (n) => changePlayer({ name: `Ana ${n}` }),
    'changing handling': (n) => changePlayer({ handling: { ...handling, das: 100 + n } }),
  };
  for (const [name, action] of Object.entries(actions)) {
    const stalls: number[] = [];
    const saves: number[] = [];
    for (let n = 0; n < REPEATS; n++)
      stalls.push(await longestStall(async () => saves.push(await timed(() => action(n)))));
    const worst = Math.max(...stalls);
    const result = `${median(stalls).toFixed(0)} ms, at worst ${worst.toFixed(0)}; saved in ${median(saves).toFixed(0)} ms`;
    report(`Stall with 50,000 games: ${name}`, result, worst < 100);
  }
}

/** What this process has made the system write to drives, in whole blocks. */
const blockBytes = () => Number(/^write_bytes: (\d+)/m.exec(readFileSync('/proc/self/io', 'utf8'))?.[1]);

async function longGame(folder: string) {
  const { setup, log } = cpuGame(setupFor(modern, { seed: 71, mode: { levels: 'fixed' } }), {
    levels: [TOP_LEVEL],
    options: CAREFUL,
    enough: ({ time }) => time >= 120 * MINUTE,
  });
  const { calls, games, saveEverything } = openLibrary(folder);
  const first = replayOf(setup, []);
  await calls.beginGame(first);
  const cursor = { match: createMatch(setup), played: 0 };
  const write = createProgressWriter(setup);
  const played: typeof log = [];
  let sent = write(cursor.match, played);
  const logBytes = () => 2 * statSync(join(folder, 'unfinished.log')).size;

  /** Saves as autosave does. Returns the bytes a second that were sent, written, and written in whole blocks. */
  async function playMinutes(minutes: number) {
    const before = [0, logBytes(), blockBytes()];
    let sentBytes = 0;
    for (let saves = (minutes * MINUTE) / SAVE_EVERY; saves > 0; saves--) {
      playTo({ setup, inputs: log, end: Infinity }, cursor, cursor.match.time + SAVE_EVERY);
      played.push(...log.slice(played.length, cursor.played));
      const progress = write(cursor.match, played);
      const step = { id: first.id, date: first.date, ...stepBetween(sent, progress, false) };
      sent = progress;
      sentBytes += serialize(step).length;
      if (!(await calls.extendGame(step))) throw new Error('A step was not saved.');
    }
    return [sentBytes, logBytes(), blockBytes()].map(
      (bytes, n) => (bytes - before[n]) / ((minutes * MINUTE) / SECOND),
    );
  }

  for (const [name, minutes] of [
    ['first minute', 1],
    ['next 118', 118],
    ['120th minute', 1],
  ] as const) {
    const rates = await playMinutes(minutes);
    const [ipc, written, blocks] = rates.map((rate) => (rate / 1000).toFixed(1));
    report(
      `Autosave, ${name}`,
      `${ipc} kB/s sent, ${written} written, ${blocks} in blocks`,
      Math.max(...rates) < 20_000,
    );
  }
  const afterKill = await timed(() => openLibrary(folder));
  games.compact();
  await saveEverything();
  const afterQuit = await timed(() => openLibrary(folder));
  report('Reading that game after a quit, after a kill', `${ms(afterQuit)}, ${ms(afterKill)}`);
}

export async function storage() {
  if (process.platform !== 'linux')
    throw new SetupError('This part needs Linux, to count the blocks written.');
  await withDataDir(longHistory);
  await withDataDir(longGame);
}
