import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { isRoot } from '../../build/setup/processes';
import { ensureSystemPackages } from '../../build/setup/system-packages';
import { emptyMachine } from './fake-machine';

vi.mock(import('node:child_process'), async (original) => ({ ...(await original()), spawnSync: vi.fn() }));
vi.mock(import('../../build/setup/processes'), async (original) => ({
  ...(await original()),
  isRoot: vi.fn(),
}));

/** A Debian machine without GTK or Xvfb. */
function bareDebian({ root = true, installWorks = true, renamed = [] as string[] }) {
  const { write } = emptyMachine();
  for (const program of ['ldd', 'apt-get', 'xdotool']) write(`bin/${program}`);
  const aptCalls: string[] = [];
  let linked = '\tlibgtk-3.so.0 => not found\n\tlibc.so.6 => /lib/libc.so.6 (0x1)\n';
  vi.mocked(isRoot).mockReturnValue(root);
  vi.mocked(spawnSync, { partial: true }).mockImplementation((program, args = []) => {
    const words = args as string[];
    if (program === 'apt-cache') return { status: words.some((word) => renamed.includes(word)) ? 0 : 100 };
    if (program === 'apt-get') aptCalls.push(words.join(' '));
    if (words.includes('install') && installWorks) {
      linked = '';
      write('bin/Xvfb');
    }
    return { stdout: linked };
  });
  return aptCalls;
}

const ensure = () => ensureSystemPackages('electron', ['Xvfb', 'xdotool']);

test('root installs what is missing, once', () => {
  const aptCalls = bareDebian({});
  ensure();
  ensure();
  expect(aptCalls).toEqual([
    expect.stringMatching(/ update$/),
    expect.stringMatching(/ install .* libgtk-3-0 libnss3 libgbm1 libasound2 xvfb$/),
  ]);
});

test("anyone else is given the one command, with this release's names", () => {
  const aptCalls = bareDebian({ root: false, renamed: ['libasound2t64'] });
  expect(ensure).toThrow(/sudo apt-get update && sudo apt-get install .* libgbm1 libasound2t64 xvfb$/);
  expect(aptCalls).toEqual([]);
});

test('a failed installation stops the run', () => {
  bareDebian({ installWorks: false });
  expect(ensure).toThrow('This system lacks libgtk-3.so.0, Xvfb.');
});
