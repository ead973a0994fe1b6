import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseDebRequest } from '../../build/packaging/fpm-arguments';
import { licenceNotices } from '../../build/packaging/licences';
import { chooseLinuxTools } from '../../build/packaging/linux-tools';
import { emptyMachine } from './fake-machine';

const FPM_ARGS = [
  ...'-s dir --force -t deb -d one -d two --deb-compression gz --architecture amd64'.split(' '),
  ...'--after-install in --after-remove out --version 1.2.3 --iteration 4 --package a.deb --name game'.split(
    ' ',
  ),
  ...['--maintainer', 'Some people', '--description', 'Short\n Long', '/a=b/=/opt/Game'],
];
const offline = () => Promise.reject(new Error('no route'));

test("fpm's arguments become a Debian package", () => {
  expect(parseDebRequest(FPM_ARGS)).toEqual({
    output: 'a.deb',
    compression: 'gzip',
    files: [{ from: '/a=b/', to: '/opt/Game' }],
    scripts: { postinst: 'in', postrm: 'out' },
    control:
      'Package: game\nVersion: 1.2.3-4\nArchitecture: amd64\nMaintainer: Some people\n' +
      'Depends: one, two\nDescription: Short\n Long\n',
  });
});

test('what dpkg-deb cannot be told is refused by name', () => {
  expect(() => parseDebRequest([...FPM_ARGS, '--conflicts', 'x'])).toThrow('--conflicts');
  expect(() => parseDebRequest([...FPM_ARGS, '-t', 'rpm'])).toThrow('no rpm');
  expect(() => parseDebRequest([...FPM_ARGS, 'stray'])).toThrow('"stray"');
});

test("with electron-builder's downloads, nothing is replaced or left out", async () => {
  emptyMachine();
  expect(await chooseLinuxTools(() => Promise.resolve())).toEqual({ args: [], env: {}, notes: [] });
});

test('without them, local tools build the deb and the tar.gz, and the user is told why', async () => {
  const { write } = emptyMachine();
  write('bin/dpkg-deb');
  await expect(chooseLinuxTools(offline)).rejects.toThrow(/lacks 7za.*p7zip-full/s);
  const sevenZip = write('bin/7za');
  const tools = await chooseLinuxTools(offline);
  expect(() => accessSync(String(tools.env.CUSTOM_FPM_PATH), constants.X_OK)).not.toThrow();
  expect(tools).toMatchObject({
    args: ['--linux', 'deb', 'tar.gz'],
    env: { ELECTRON_BUILDER_7ZIP_PATH: sevenZip },
    notes: [expect.stringMatching(/Left out: the AppImage.*no route/)],
  });
});

test('a bundled package has one notice, and cannot ship without its licence', () => {
  const { root, write } = emptyMachine();
  const inner = 'node_modules/outer/node_modules/@scope/inner';
  write(`${inner}/package.json`, JSON.stringify({ name: '@scope/inner', version: '1.0.0' }));
  const files = [write(`${inner}/a.js`), write(`${inner}/fonts/b.woff2`), join(root, 'main/index.ts')];
  expect(() => licenceNotices(files)).toThrow('@scope/inner is bundled, but has no licence');
  write(`${inner}/LICENSE.md`, 'Some terms');
  expect(licenceNotices(files).match(/@scope\/inner 1.0.0|Some terms/g)).toEqual([
    '@scope/inner 1.0.0',
    'Some terms',
  ]);
});
