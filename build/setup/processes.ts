import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { PROJECT_ROOT } from './run-script';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const resolveModule = createRequire(import.meta.url).resolve;

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function findOnPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => resolve(folder, program)).find((file) => existsSync(file));
}

export function onPath(program: string): boolean {
  return findOnPath(program) !== undefined;
}

/**
 * Waits for a child, forwarding stop signals to it, so that the caller survives to clean up.
 * Death by a signal gives 128 plus its number, as in a shell.
 */
export async function exitCode(
  child: ChildProcess,
  forward = (signal: NodeJS.Signals): boolean => child.kill(signal),
): Promise<number> {
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  try {
    await once(child, 'exit');
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  }
  return child.signalCode ? 128 + constants.signals[child.signalCode] : (child.exitCode ?? 1);
}

/** Runs a package's command-line file with this Node, since Windows cannot spawn npm's shims without a shell. */
export function spawnTool(file: string, args: string[], env: NodeJS.ProcessEnv = {}): ChildProcess {
  return spawn(process.execPath, [resolveModule(file), ...args], {
    cwd: PROJECT_ROOT,
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
  if (child.kill(signal)) await once(child, 'exit');
}
