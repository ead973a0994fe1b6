#!/usr/bin/env -S node --import tsx
// electron-builder runs this script when it cannot download fpm. It builds the deb with dpkg-deb.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseDebRequest } from './fpm-arguments';

const { output, compression, files, scripts, control } = parseDebRequest(process.argv.slice(2));
const root = mkdtempSync(join(tmpdir(), 'tumblewell-deb-'));
try {
  for (const { from, to } of files) cpSync(from, join(root, to), { recursive: true, verbatimSymlinks: true });
  const kibibytes = parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' }));

  const metadata = join(root, 'DEBIAN');
  mkdirSync(metadata);
  writeFileSync(join(metadata, 'control'), `${control}Installed-Size: ${kibibytes}\n`);
  for (const [name, source] of Object.entries(scripts)) {
    writeFileSync(join(metadata, name), readFileSync(source), { mode: 0o755 });
  }
  // Whatever the builder's umask, every user can read the installed game and only root can change it.
  execFileSync('chmod', ['-R', 'u+rwX,go+rX,go-w', root]);
  execFileSync('dpkg-deb', ['--root-owner-group', `-Z${compression}`, '--build', root, output]);
} finally {
  rmSync(root, { recursive: true, force: true });
}
