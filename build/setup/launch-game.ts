import { spawn, type ChildProcess } from 'node:child_process';
import { obtainElectron } from './electron';
import { exitCode, isRoot } from './processes';
import { PROJECT_ROOT } from './run-script';
import { ensureSystemPackages } from './system-packages';
import { requireDisplay } from './virtual-display';

const WINDOWLESS_FLAGS = ['--help', '-h', '--version'];

/** Chromium refuses to run its sandbox as root. Everyone else keeps it. */
export function sandboxArgs(): string[] {
  return isRoot() ? ['--no-sandbox'] : [];
}

/** Editors built on Electron leave ELECTRON_RUN_AS_NODE set, which would start plain Node instead. */
export function gameEnv(extra: NodeJS.ProcessEnv = {}): Record<string, string> {
  const env: NodeJS.ProcessEnv = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...extra };
  return Object.fromEntries(
    Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

export function spawnGame(executable: string, args: string[], env?: NodeJS.ProcessEnv): ChildProcess {
  return spawn(executable, [PROJECT_ROOT, ...sandboxArgs(), ...args], {
    env: gameEnv(env),
    stdio: 'inherit',
  });
}

/** Gets whatever the built game needs, runs it, and gives its exit code. */
export function runGame(args: string[]): Promise<number> {
  const { executable } = obtainElectron();
  ensureSystemPackages(executable);
  if (!args.some((arg) => WINDOWLESS_FLAGS.includes(arg))) requireDisplay();
  return exitCode(spawnGame(executable, args));
}
