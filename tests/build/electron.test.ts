import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { obtainElectron } from '../../build/setup/electron';
import { emptyMachine } from './fake-machine';

vi.mock(import('node:child_process'), async (original) => ({ ...(await original()), execFileSync: vi.fn() }));

const CACHED = 'cache/tumblewell/electron-41.1.0';
const FAILING_DOWNLOAD = `console.error('no route'); process.exit(1);`;
const WORKING_DOWNLOAD = `
  const fs = require('node:fs');
  fs.mkdirSync(__dirname + '/dist');
  fs.writeFileSync(__dirname + '/dist/electron', '');
  fs.writeFileSync(__dirname + '/dist/version', 'v45.0.0');`;

function machineWith(download: string) {
  const machine = emptyMachine();
  const installer = machine.write('electron/install.cjs', download);
  function release(folder: string, version: string) {
    machine.write(`${folder}/electron`);
    return dirname(machine.write(`${folder}/version`, version));
  }
  return { ...machine, release, obtain: () => obtainElectron(installer) };
}

test('the override comes before every other source', () => {
  const { release, obtain, said } = machineWith(WORKING_DOWNLOAD);
  release('electron/dist', '45.0.0');
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', release('mine', '43.2.1'));
  expect(obtain().version).toBe('43.2.1');
  expect(said).toEqual([expect.stringContaining('from ELECTRON_OVERRIDE_DIST_PATH')]);
});

test('a wrong override is an error, not a reason to use another source', () => {
  const { root, obtain } = machineWith(WORKING_DOWNLOAD);
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', root);
  expect(obtain).toThrow('holds no unpacked Electron');
});

test('a new machine downloads, once', () => {
  const { obtain, said } = machineWith(WORKING_DOWNLOAD);
  expect([obtain().version, obtain().version]).toEqual(['45.0.0', '45.0.0']);
  expect(said.filter((line) => line.startsWith('Downloading'))).toHaveLength(1);
});

test('a cached fallback spares the download, but yields to a finished one', () => {
  const { release, obtain, said } = machineWith(FAILING_DOWNLOAD);
  release(CACHED, '41.1.0');
  expect(obtain().version).toBe('41.1.0');
  expect(said).toEqual([expect.stringContaining('from conda-forge')]);
  release('electron/dist', '45.0.0');
  expect(obtain().version).toBe('45.0.0');
});

test('with no source, it gives the reason and every way out', () => {
  const { obtain, said } = machineWith(FAILING_DOWNLOAD);
  expect(obtain).toThrow(/ELECTRON_MIRROR.*ELECTRON_OVERRIDE_DIST_PATH.*micromamba/s);
  expect(said).toContain('The download failed: no route');
});

test('a runtime with the wrong checksum is refused, and nothing of it is kept', () => {
  const { root, write, obtain } = machineWith(FAILING_DOWNLOAD);
  write('bin/micromamba');
  vi.mocked(execFileSync)
    .mockReturnValueOnce(JSON.stringify({ result: { pkgs: [{ url: 'carrier.conda' }] } }))
    .mockImplementationOnce((_program, args) => {
      const prefix = (args as string[]).find((arg) => arg.startsWith(root))?.slice(root.length);
      return write(`${prefix}/usr/pgadmin4/bin/pgadmin4`, 'tampered');
    });
  expect(obtain).toThrow('has the checksum');
  expect(readdirSync(join(root, dirname(CACHED)))).toEqual([]);
});
