import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import type { ViteBuilder } from 'vite';

const Manifest = v.object({ name: v.string(), version: v.string() });

/** The innermost package folder on a path. */
const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '='.repeat(78);

const PREFACE = `Tumblewell includes the works below. The notices of Electron and Chromium come with the runtime, as
LICENSE.electron.txt and LICENSES.chromium.html.`;

/** The sources of one build. Assets count too: a font arrives through a style sheet, and is no module. */
export function bundledFiles(result: Awaited<ReturnType<ViteBuilder['build']>>, root: string): string[] {
  return [result]
    .flat()
    .flatMap((build) => ('output' in build ? build.output : []))
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .map((file) => resolve(root, file.replace(/^\0/, '')));
}

function notice(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version } = v.parse(Manifest, JSON.parse(read('package.json')));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map(read);
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return [`${RULE}\n${name} ${version}\n${RULE}`, ...texts].join('\n\n');
}

/** The licence of every package that one of these files belongs to. */
export function licenceNotices(files: string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  return `${[PREFACE, ...[...folders].sort().map(notice)].join('\n\n')}\n`;
}
