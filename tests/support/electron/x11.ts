import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { stop } from '../../../build/setup/processes';

const TOOL_LIMIT_MS = 15_000;

/** Here and below, the display is by default that of the whole test run. */
const envOf = (display = process.env.DISPLAY) => ({ ...process.env, DISPLAY: display });

export async function xTool(program: string, args: string[], display?: string) {
  if (process.platform !== 'linux') throw new Error(`This test needs ${program}, and so Linux with X11.`);
  const options = {
    encoding: 'buffer',
    maxBuffer: Infinity,
    timeout: TOOL_LIMIT_MS,
    env: envOf(display),
  } as const;
  return (await promisify(execFile)(program, args, options)).stdout;
}

const xdotoolOn =
  (display?: string) =>
  (...args: string[]) =>
    xTool('xdotool', args, display);

/** Real key events, named by keysym (`Left`, `space`, `Return`, `alt+Return`), for whichever window has focus. */
export function xKeyboard(display?: string) {
  const xdotool = xdotoolOn(display);
  const held = new Set<string>();

  async function up(...keysyms: string[]) {
    await xdotool('keyup', ...keysyms);
    for (const keysym of keysyms) held.delete(keysym);
  }

  return {
    up,
    async down(...keysyms: string[]) {
      for (const keysym of keysyms) held.add(keysym);
      await xdotool('keydown', ...keysyms);
    },
    async tap(...keysyms: string[]) {
      await xdotool('key', '--delay', '30', ...keysyms);
    },
    async type(text: string) {
      await xdotool('type', '--delay', '30', '--', text);
    },
    /** The X server outlives a test, and would repeat a held key into the next one. */
    async releaseAll() {
      if (held.size > 0) await up(...held);
    },
  };
}

/** Gives the focus to a small window of another program. Returns a function that closes it. */
export async function focusOtherWindow(display?: string) {
  const xdotool = xdotoolOn(display);
  const title = randomUUID();
  // By default xlogo quits on Q or Escape, which would hand the focus back.
  const ignoreKeys = ['-xrm', 'XLogo*baseTranslations: #override'];
  const other = spawn('xlogo', ['-title', title, '-geometry', '16x16+0+0', ...ignoreKeys], {
    stdio: 'ignore',
    env: envOf(display),
  });
  // If it cannot start, the search below fails and says so.
  other.on('error', () => undefined);
  try {
    await xdotool('search', '--sync', '--onlyvisible', '--name', title, 'windowactivate', '--sync');
  } catch (error) {
    await stop(other);
    throw error;
  }
  return () => stop(other);
}
