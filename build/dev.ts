import type { ChildProcess } from 'node:child_process';
import { createBuilder, createServer, type Rolldown } from 'vite';
import { VITE_CONFIG } from './setup/bundle';
import { obtainElectron } from './setup/electron';
import { spawnGame } from './setup/launch-game';
import { exitCode } from './setup/processes';
import { runScript, say } from './setup/run-script';
import { ensureSystemPackages } from './setup/system-packages';
import { requireDisplay } from './setup/virtual-display';

/** One saved file can rebuild both bundles, which should cost one restart. */
const SETTLE_MS = 150;

/** Rebuilds the main process and the preload as they change, and calls `onBuilt` whenever both are good. */
async function watchMain(onBuilt: () => void): Promise<Rolldown.RolldownWatcher[]> {
  const builder = await createBuilder({ ...VITE_CONFIG, mode: 'development', build: { watch: {} } });
  const environments = Object.values(builder.environments).filter(({ name }) =>
    ['main', 'preload'].includes(name),
  );
  const unready = new Set(environments);
  const watchers = [];
  let settling: NodeJS.Timeout | undefined;
  for (const environment of environments) {
    const watcher = await builder.build(environment);
    if (!('on' in watcher)) throw new Error(`Vite is not watching ${environment.name}.`);
    watcher.on('event', ({ code }) => {
      clearTimeout(settling);
      if (code === 'BUNDLE_START' || code === 'ERROR') unready.add(environment);
      if (code === 'BUNDLE_END') unready.delete(environment);
      if (unready.size === 0) settling = setTimeout(onBuilt, SETTLE_MS);
    });
    watchers.push(watcher);
  }
  return watchers;
}

await runScript(async (args) => {
  const { executable } = obtainElectron();
  ensureSystemPackages(executable);
  requireDisplay();

  const server = await createServer({ ...VITE_CONFIG, logLevel: 'info' });
  await server.listen();
  server.printUrls();

  let game: ChildProcess | undefined;
  let builds = 0;
  let onFirstBuild: () => void;
  const firstBuild = new Promise<void>((resolve) => (onFirstBuild = resolve));
  const watchers = await watchMain(() => {
    builds++;
    onFirstBuild();
    game?.kill();
  });

  try {
    await firstBuild;
    // The old game must be gone before the new one starts, because only one may run at a time.
    for (;;) {
      const running = builds;
      game = spawnGame(executable, args, { TUMBLEWELL_DEV_URL: server.resolvedUrls?.local[0] });
      const code = await exitCode(game);
      if (builds === running) return code;
      say('The main process changed. Restarting.');
    }
  } finally {
    await Promise.all([server.close(), ...watchers.map((watcher) => watcher.close())]);
  }
});
