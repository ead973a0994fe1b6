import { bundle } from './setup/bundle';
import { requireDisplay } from './setup/display';
import { obtainElectron } from './setup/electron';
import { spawnGame } from './setup/game';
import { exitCode } from './setup/processes';
import { runScript } from './setup/script';
import { ensureSystemPackages } from './setup/system-packages';

const WINDOWLESS_FLAGS = ['--help', '-h', '--version'];

await runScript(async (args) => {
  const { executable } = obtainElectron();
  ensureSystemPackages(executable);
  await bundle();
  if (!args.some((arg) => WINDOWLESS_FLAGS.includes(arg))) requireDisplay();
  return exitCode(spawnGame(executable, args));
});
