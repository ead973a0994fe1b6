import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT_ROOT } from '../../build/setup/run-script';
import { playAndQuit, run, test } from '../support/packages';

test('`npm install` of the last commit, by its git URL, gives a command that plays', async ({
  scratch,
  launchPackaged,
}) => {
  const commit = run('git', ['rev-parse', 'HEAD'], PROJECT_ROOT);
  run('npm', ['install', '--prefix', scratch, `git+${pathToFileURL(PROJECT_ROOT)}#${commit}`], scratch);
  await playAndQuit(await launchPackaged(join(scratch, 'node_modules/.bin/tumblewell')));
});

test('`npm pack` and a global install give a command that plays', async ({ scratch, launchPackaged }) => {
  const packed = run('npm', ['pack', '--silent', '--pack-destination', scratch], PROJECT_ROOT);
  run('npm', ['install', '--global', '--prefix', scratch, join(scratch, packed)], scratch);
  await playAndQuit(await launchPackaged(join(scratch, 'bin/tumblewell')));
});
