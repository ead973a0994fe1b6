import { spawn } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { gameEnv, sandboxArgs } from '../../build/setup/launch-game';
import { exitCode, isRoot } from '../../build/setup/processes';
import { requireDisplay } from '../../build/setup/virtual-display';
import { emptyMachine } from './fake-machine';

vi.mock(import('../../build/setup/processes'), async (original) => ({
  ...(await original()),
  isRoot: vi.fn(),
}));

test('only root loses the sandbox', () => {
  vi.mocked(isRoot).mockReturnValueOnce(true).mockReturnValueOnce(false);
  expect([sandboxArgs(), sandboxArgs()]).toEqual([['--no-sandbox'], []]);
});

test('the game is never started as plain Node', () => {
  emptyMachine();
  vi.stubEnv('ELECTRON_RUN_AS_NODE', '1');
  expect(gameEnv()).not.toHaveProperty('ELECTRON_RUN_AS_NODE');
});

test("the game's exit code is passed on, and being killed is a failure", async () => {
  const run = (code: string) => exitCode(spawn(process.execPath, ['-e', code]));
  expect(await run('process.exit(7)')).toBe(7);
  expect(await run('process.kill(process.pid, "SIGKILL")')).not.toBe(0);
});

test('Linux needs an X or Wayland display', () => {
  emptyMachine();
  vi.stubEnv('DISPLAY', undefined);
  vi.stubEnv('WAYLAND_DISPLAY', undefined);
  expect(requireDisplay).toThrow('There is no display');
  vi.stubEnv('WAYLAND_DISPLAY', 'wayland-0');
  expect(requireDisplay).not.toThrow();
});
