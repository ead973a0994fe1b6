// Kills a process as it writes, and fills the disk under it, and checks that no acknowledged score is lost.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { readStored } from '../../main/files/read';
import { roll, seeded } from '../../shared/rules/random';
import { SCORES } from '../../shared/stored/scores';
import { UNFINISHED } from '../../shared/stored/unfinished';

const KILLS = 200;
const FILLS = 30;
const random = seeded(1, 0);
const acknowledged: string[] = [];
let started = 0;

function startWriter(folder: string) {
  const args = [
    '--import',
    'tsx',
    join(import.meta.dirname, 'writer.ts'),
    folder,
    String(++started * 10_000),
  ];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout).on(
    'line',
    (line) => line !== 'unsaved' && acknowledged.push(line),
  );
  const closed = once(lines, 'close');
  const nextLine = () =>
    Promise.race([once(lines, 'line'), closed.then(() => assert.fail('The writer died.'))]);
  return {
    async until(saved: boolean) {
      while (((await nextLine())[0] !== 'unsaved') !== saved);
    },
    async kill() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}

/** Reads the files themselves, so that a backup cannot hide a damaged one. */
function check(folder: string) {
  const scores = readStored(SCORES, join(folder, 'scores.json'));
  assert(scores.kind === 'read' && scores.loss === null, 'scores.json is damaged');
  assert.equal(readStored(UNFINISHED, join(folder, 'unfinished.json')).kind, 'read');
  const verified = new Set(scores.value.games.filter((game) => game.verified).map(({ id }) => id));
  assert.deepEqual(
    acknowledged.filter((id) => !verified.has(id)),
    [],
  );
}

export async function killRepeatedly(folder: string) {
  for (let kills = 0; kills < KILLS; kills++) {
    const writer = startWriter(folder);
    await writer.until(true);
    await sleep(roll(random, 60));
    await writer.kill();
    check(folder);
  }
  console.log(`${KILLS} kills: all ${acknowledged.length} acknowledged scores are there.`);
}

export async function fillRepeatedly(folder: string) {
  const ballast = join(folder, 'ballast');
  for (let fills = 0; fills < FILLS; fills++) {
    const writer = startWriter(folder);
    await writer.until(true);
    // A little room is left, so that writes are cut short rather than refused.
    const { bavail, bsize } = statfsSync(folder);
    try {
      writeFileSync(ballast, Buffer.alloc((bavail - 1 - roll(random, 12)) * bsize));
    } catch (error) {
      assert.equal((error as NodeJS.ErrnoException).code, 'ENOSPC');
    }
    await writer.until(false);
    if (fills % 2 === 0) {
      rmSync(ballast);
      await writer.until(true);
    }
    await writer.kill();
    check(folder);
    rmSync(ballast, { force: true });
  }
  console.log(`${FILLS} full disks: all ${acknowledged.length} acknowledged scores are there.`);
}
