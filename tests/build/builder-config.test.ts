import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Packager, WinPackager } from 'app-builder-lib';
import { createTargets } from 'app-builder-lib/out/targets/targetFactory.js';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../build/setup/run-script';

const config = await getConfig(PROJECT_ROOT, null, null);
const read = (...path: unknown[]) => readFileSync(join(PROJECT_ROOT, ...path.map(String)));
const validate = (candidate: object) => validateConfiguration(candidate, { isEnabled: false } as never);

function pngSize(image: Buffer) {
  expect(image.toString('latin1', 1, 4)).toBe('PNG');
  expect(image.readUInt32BE(20)).toBe(image.readUInt32BE(16));
  return image.readUInt32BE(16);
}

test("the config fits electron-builder's schema", async () => {
  await expect(validate(config)).resolves.toBeUndefined();
  await expect(validate({ ...config, nsis: { oneClik: true } })).rejects.toThrow(/nsis/);
});

// The schema takes any word for a Windows target.
test('electron-builder knows each Windows target', async () => {
  const project = new Packager({ projectDir: PROJECT_ROOT });
  await project.validateConfig();
  const packager = new WinPackager(project);
  const create = (names: unknown) => () => createTargets(new Map(), names as string[], 'dist', packager);
  expect(create(config.win?.target)).not.toThrow();
  expect(create(['portible'])).toThrow('Unknown target');
});

// The schema takes any path for a file.
test('every file of build/ that the config names exists', () => {
  const paths = JSON.stringify(config).match(/(?<=")build\/[^"=]+/g) ?? [];
  expect(paths).toContain(config.mac?.entitlements);
  expect(paths.filter((path) => !existsSync(join(PROJECT_ROOT, path)))).toEqual([]);
});

test("uninstalling on Windows keeps the player's data", () => {
  expect(config.nsis?.deleteAppDataOnUninstall).toBe(false);
});

// electron-builder's NsisTarget.js gives every launch the same folder for any other value, `false` included.
test('each launch of the portable build unpacks into its own folder', () => {
  expect(config.portable?.unpackDirName).toBe(true);
});

test('the deb installs a udev rule for Switch pads and no other device, ahead of the rule that grants access', () => {
  const [from, to] = String(config.deb?.fpm).split('=');
  expect(parseInt(to.replace('/usr/lib/udev/rules.d/', ''))).toBeLessThan(73);
  const [, globs = ''] =
    /^KERNEL=="hidraw\*", KERNELS=="(.+?)".*TAG\+="uaccess"$/m.exec(String(read(from))) ?? [];
  const pattern = new RegExp(`^(${globs.replaceAll('.', '\\.').replaceAll('*', '.*')})$`);
  // The kernel names a HID device by its bus (3 is USB, 5 Bluetooth), vendor, product and a serial number.
  const pads = ['0003:057E:2009.0001', '0005:057E:2009.000A', '0005:057E:2006.0002', '0005:057E:2007.0003'];
  expect([...pads, '0003:046D:C52B.0004'].filter((name) => pattern.test(name))).toEqual(pads);
});

test('each Linux icon has the size that its name gives', () => {
  const names = readdirSync(join(PROJECT_ROOT, String(config.linux?.icon)));
  expect(names).toContain('48x48.png');
  for (const name of names) expect(pngSize(read(config.linux?.icon, name))).toBe(parseInt(name));
});

test('the Windows icon holds the sizes that it lists, from 16 to 256', () => {
  const file = read(config.win?.icon);
  const entries = Array.from({ length: file.readUInt16LE(4) }, (_, index) => file.subarray(6 + 16 * index));
  const sizes = entries.map((entry) => pngSize(file.subarray(entry.readUInt32LE(12))));
  expect(sizes).toEqual(entries.map((entry) => entry[0] || 256));
  expect(sizes).toEqual(expect.arrayContaining([16, 32, 48, 256]));
});

test('the macOS icon is whole, and goes up to 1024', () => {
  const file = read(config.mac?.icon);
  expect([file.toString('latin1', 0, 4), file.readUInt32BE(4)]).toEqual(['icns', file.length]);
  const sizes: Record<string, number> = {};
  for (let at = 8; at < file.length; at += file.readUInt32BE(at + 4)) {
    sizes[file.toString('latin1', at, at + 4)] = pngSize(file.subarray(at + 8));
  }
  expect(sizes).toMatchObject({ ic11: 32, ic07: 128, ic09: 512, ic10: 1024 });
});
