import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as yieldTo } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

export type Files = Readonly<Record<string, string | Uint8Array>>;

/** A folder that lasts as long as the test. */
export function folderWith(files: Files): string {
  const folder = mkdtempSync(join(tmpdir(), 'tumblewell-files-'));
  // A write that the test did not wait for may still be under way.
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}

function copyInto(to: string, from: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) {
      mkdirSync(target);
      copyInto(target, source);
    }
    // A temporary file is never read, and may be renamed as this runs.
    else if (!entry.name.endsWith('.tmp')) copyFileSync(source, target);
  }
}

/** The folder as a kill would leave it, out of reach of the writes that are still being retried. */
export function copyOf(folder: string): string {
  const copy = folderWith({});
  copyInto(copy, folder);
  return copy;
}

/** A copy of the folder now, and after each change to its files until `work` is done. */
export async function momentsOf(folder: string, work: unknown): Promise<string[]> {
  const moments: string[] = [];
  const finished = Promise.resolve(work).then(() => true);
  let [last, done] = ['', false];
  for (;;) {
    const state = readdirSync(folder, { recursive: true }).join();
    if (state !== last || done) moments.push(copyOf(folder));
    if (done) return moments;
    last = state;
    done = await Promise.race([finished, yieldTo(false)]);
  }
}

/** Each file's text by its name, with the time in the name of one kept aside left out. */
export const filesIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [
      name.replace(/\.(bad|before)-\d+/, '.$1'),
      readFileSync(join(folder, name), 'utf8'),
    ]),
  );

export const failure = (code: string): Error => Object.assign(new Error(code), { code });
