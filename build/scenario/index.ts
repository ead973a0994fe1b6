// Plays scenario files on the engine; the format is in tests/vectors/README.md.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { decodeText } from '../../main/files/text';
import { messageOf } from '../../shared/util';
import { parseScenario } from './format';
import { playScenario } from './play';

function complain(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

function runLine(line: string, where: string): void {
  const scenario = parseScenario(line);
  const outcome: Record<string, unknown> = { ...playScenario(scenario) };
  console.log(JSON.stringify(outcome));
  for (const [field, expected] of Object.entries(scenario.expect ?? {})) {
    if (isDeepStrictEqual(outcome[field], expected)) continue;
    const difference = `expected ${JSON.stringify(expected)}, got ${JSON.stringify(outcome[field])}`;
    complain(`${where}: ${scenario.name}: ${field}: ${difference}`);
  }
}

/** Scripts read the runner's output, so it does not use the game's own wording. */
function readText(path: string): string {
  const bytes = readFileSync(path);
  try {
    return decodeText(bytes);
  } catch (cause) {
    throw new Error('is not valid text. To use it, save it as UTF-8', { cause });
  }
}

function attempt(where: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    complain(`${where}: ${messageOf(error)}`);
  }
}

const files = process.argv.slice(2);
if (files.length === 0) complain('Usage: npm run -s scenario -- FILE...');
for (const file of files) {
  attempt(file, () => {
    // npm runs scripts from the project's root; INIT_CWD is where the command was typed.
    const lines = readText(resolve(process.env.INIT_CWD ?? '.', file)).split(/\r\n|\r|\n/);
    lines.forEach((line, index) => {
      const where = `${file}:${index + 1}`;
      if (line.trim()) attempt(where, () => runLine(line, where));
    });
  });
}
