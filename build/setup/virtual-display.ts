import { type ChildProcess, spawn } from 'node:child_process';
import { stop } from './processes';
import { say, SetupError } from './run-script';

const SCREEN = '1920x1080x24';
const START_LIMIT_MS = 30_000;

export function requireDisplay(): void {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  throw new SetupError(
    'There is no display to show the game on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n' +
      'Run this from a desktop session, or over `ssh -X`. To run it unseen, install xvfb and xauth and put\n' +
      '`xvfb-run -a` before the command. `npm test` needs no display.',
  );
}

/** Starts a server that prints a line when it is ready, and gives that line. */
function startServer(
  servers: ChildProcess[],
  program: string,
  args: string[],
  env = process.env,
): Promise<string> {
  const server = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  servers.push(server);
  let printed = '';
  let complaints = '';
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new SetupError(`${program} did not start.\n${complaints}`));
    setTimeout(fail, START_LIMIT_MS).unref();
    server.on('error', reject).on('close', fail);
    server.stderr.on('data', (chunk) => (complaints += String(chunk)));
    server.stdout.on('data', (chunk) => {
      printed += String(chunk);
      if (printed.endsWith('\n')) resolve(printed.trim());
    });
  });
}

/** A new X display. It has a window manager, without which focus and fullscreen do not work. */
export async function startVirtualDisplay(): Promise<{ display: string; close: () => Promise<void> }> {
  const servers: ChildProcess[] = [];
  const close = async (): Promise<void> => {
    for (const server of servers.toReversed()) await stop(server);
  };
  try {
    // With -displayfd the server claims a free number itself, so simultaneous runs cannot collide.
    const xvfbArgs = ['-displayfd', '1', '-screen', '0', SCREEN, '-nolisten', 'tcp', '-noreset'];
    const display = `:${await startServer(servers, 'Xvfb', xvfbArgs)}`;
    const env = { ...process.env, DISPLAY: display };
    await startServer(servers, 'openbox', ['--sm-disable', '--startup', 'echo ready'], env);
    return { display, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function withVirtualDisplay<T>(body: (display: string) => Promise<T>): Promise<T> {
  const { display, close } = await startVirtualDisplay();
  say(`Using a virtual display, ${display} (${SCREEN}).`);
  try {
    return await body(display);
  } finally {
    await close();
  }
}
