// `npm run stress -- [PART...] [--app-kills=N] [--seed=N]` runs the named parts, or all. docs/files.md and network.md describe them.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { runScript, SetupError } from '../../build/setup/run-script';
import { playRandomMatches } from '../network/random-match';
import { withDataDir } from '../support/electron/command';
import { withGameDisplay } from '../support/game-display';
import { killAppRepeatedly } from './app-kills';
import { fillRepeatedly, killRepeatedly } from './writer-faults';

const MATCHES = 1000;

/** Runs this script again with a private 16 MB disk over the folder, which vanishes with the process. */
function onSmallDisk(folder: string) {
  const script = 'mount -t tmpfs -o size=16m tmpfs "$3" && exec "$1" --import tsx "$2" --small-disk "$3"';
  const args = ['-rm', 'sh', '-c', script, 'sh', process.execPath, import.meta.filename, folder];
  if (spawnSync('unshare', args, { stdio: 'inherit' }).status !== 0)
    throw new SetupError('The full-disk part failed. It needs Linux, with `unshare` and user namespaces.');
}

await runScript(async (args) => {
  const { values, positionals } = parseArgs({
    args: [...args],
    allowPositionals: true,
    options: {
      'app-kills': { type: 'string', default: '100' },
      seed: { type: 'string', default: '1' },
      'small-disk': { type: 'string' },
    },
  });
  const [kills, seed] = [Number(values['app-kills']), Number(values.seed)];
  const parts = new Map<string, (folder: string) => unknown>([
    ['writer', killRepeatedly],
    ['disk', onSmallDisk],
    ['network', async () => console.log(`${MATCHES} matches, none split:`, await playRandomMatches(MATCHES))],
    ['app', (folder) => withGameDisplay(() => killAppRepeatedly(folder, kills, seed))],
  ]);
  const unknown = positionals.find((name) => !parts.has(name));
  if (unknown) throw new SetupError(`No part "${unknown}". The parts are ${[...parts.keys()].join(', ')}.`);
  if (![kills, seed].every(Number.isInteger))
    throw new SetupError('--app-kills and --seed take whole numbers.');
  if (values['small-disk']) await fillRepeatedly(values['small-disk']);
  else
    for (const name of positionals.length > 0 ? positionals : parts.keys())
      await withDataDir(async (folder) => parts.get(name)?.(folder));
  return 0;
});
