import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseReplay } from '../../main/library/replay-files';
import { findRuleset } from '../../shared/content/rulesets';
import { simulate } from '../../shared/replay/simulate';
import { matchesOutcome } from '../../shared/stored/outcome';
import { recordingOf, type Replay } from '../../shared/stored/replay';
import { atOnce } from '../support/replays';

const golden = (name: string) =>
  JSON.parse(readFileSync(new URL(`../golden/replays/${name}.twreplay`, import.meta.url), 'utf8'));
const parsed = (json: object) => parseReplay(Buffer.from(JSON.stringify(json)));

test.each([
  'marathon-basic',
  'marathon-classic',
  'marathon-pento',
  'dig-cascade',
  'ultra-sticky',
  'sprint-scatter',
])('the rules in version 1 of %s migrate to the built-in ones', (name) => {
  const { rules } = (parsed(golden(name)) as Replay).setup;
  expect(rules).toEqual(findRuleset(rules.id)?.rules);
});

test.each([
  ['rules', 'marathon-modern', ['rules']],
  ['instant pacing', 'marathon-modern', ['rules', 'pacing']],
  ['frame pacing', 'marathon-classic', ['rules', 'pacing']],
  ['shapes', 'marathon-modern', ['rules', 'shapes', 0]],
])('a version 1 replay with an unknown field in its %s is refused as newer', (_, name, path) => {
  const json = golden(name);
  path.reduce((node, key) => node[key], json.setup).portals = true;
  expect(parsed(json)).toContain('made by a newer version');
});

test('verification compares the counters that were recorded, and no others', async () => {
  const verifies = async (change: object) => {
    const json = golden('marathon-modern');
    Object.assign(json.outcome.seats[0].tally, change);
    const replay = parsed(json) as Replay;
    return matchesOutcome(await simulate(recordingOf(replay), atOnce), replay.outcome);
  };
  expect(await verifies({ pieces: undefined })).toBe(true);
  expect(await verifies({ bombs: 3 })).toBe(true);
  expect(await verifies({ pieces: 0 })).toBe(false);
});
