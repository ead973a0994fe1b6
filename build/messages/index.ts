// `npm run messages` writes the English catalogue from the source. With `--check`, it fails if that would change it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT, runScript, SetupError } from '../setup/run-script';
import { messagesIn } from './extract';

const CATALOGUE = 'shared/messages/en.json';

const read = (path: string): string => readFileSync(join(PROJECT_ROOT, path), 'utf8');

const sourceFiles = (folder: string): string[] =>
  readdirSync(join(PROJECT_ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => join(folder, path));

await runScript((args) => {
  const messages = ['main', 'renderer', 'shared']
    .flatMap(sourceFiles)
    .flatMap((path) => messagesIn(path, read(path)))
    .sort();
  const text = `${JSON.stringify(Object.fromEntries(messages.map((message) => [message, message])), null, 2)}\n`;
  if (!args.includes('--check')) writeFileSync(join(PROJECT_ROOT, CATALOGUE), text);
  else if (text !== read(CATALOGUE))
    throw new SetupError(`${CATALOGUE} does not match the text in the source. Run "npm run messages".`);
  return Promise.resolve(0);
});
