import { chooseLinuxTools, OWN_TOOLS } from './packaging/linux-tools';
import { bundle } from './setup/bundle';
import { type Electron, obtainElectron } from './setup/electron';
import { exitCode, spawnTool } from './setup/processes';
import { runScript, say } from './setup/run-script';

/** electron-builder fetches the pinned release for each architecture. Any other runtime fits only this machine's. */
function runtimeArgs({ pinned, folder, version }: Electron): string[] {
  if (pinned) return [];
  const args = [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
  if (process.platform !== 'darwin') return args;
  say(`Building for ${process.arch} only, since this Electron serves no other processor.`);
  return [...args, '--mac', `dmg:${process.arch}`, `zip:${process.arch}`];
}

/** At electron-builder's own level, 7za spends minutes on the tar.gz and gains little. */
function gzipLevel(): NodeJS.ProcessEnv {
  if (process.platform !== 'linux') return {};
  return { ELECTRON_BUILDER_COMPRESSION_LEVEL: process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ?? '3' };
}

await runScript(async (args) => {
  const runtime = runtimeArgs(obtainElectron());
  await bundle();
  const tools =
    process.platform === 'linux' && !args.includes('--dir') ? await chooseLinuxTools() : OWN_TOOLS;
  const builderArgs = ['--publish=never', ...runtime, ...tools.args, ...args];
  const env = { ...gzipLevel(), ...tools.env };
  const code = await exitCode(spawnTool('electron-builder/cli.js', builderArgs, env));
  if (code === 0) say(['\nThe results are in dist/.', ...tools.notes].join('\n'));
  return code;
});
