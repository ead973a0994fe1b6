import { bundle } from './setup/bundle';
import { obtainElectron } from './setup/electron';
import { exitCode, spawnTool } from './setup/processes';
import { runScript } from './setup/script';

await runScript(async (args) => {
  const { folder, version } = obtainElectron();
  await bundle();
  const runtime = [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
  return exitCode(spawnTool('electron-builder/cli.js', ['--dir', '--publish=never', ...runtime, ...args]));
});
