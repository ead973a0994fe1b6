import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseScenario } from '../../build/scenario/format';
import { playScenario } from '../../build/scenario/play';

const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.jsonl'));

test.each(files)('%s', (file) => {
  const lines = readFileSync(join(import.meta.dirname, file), 'utf8').split('\n');
  const scenarios = lines.filter((line) => line.trim()).map(parseScenario);
  expect(scenarios).not.toEqual([]);
  for (const scenario of scenarios) {
    const expected = scenario.expect ?? {};
    const outcome = Object.entries(playScenario(scenario)).filter(([field]) => field in expected);
    expect.soft(expected, scenario.name).not.toEqual({});
    expect.soft(Object.fromEntries(outcome), scenario.name).toEqual(expected);
  }
});
