import { expect, test } from 'vitest';
import { helpText, languageTagIn, parseFlags } from '../../main/flags';
import { MODE_IDS } from '../../shared/content/modes';
import { RULESET_IDS } from '../../shared/content/rulesets';

const NONE = { help: false, version: false, fullscreen: false, userDataDir: null, launch: null };
const launch = (fields: object) => ({ launch: { mode: 'marathon', rules: 'modern', seed: null, ...fields } });

test.each<[string[], object]>([
  [[], {}],
  [['.', '--no-sandbox', '--remote-debugging-port=0'], {}],
  [['--help'], { help: true }],
  [['-h'], { help: true }],
  [['--version'], { version: true }],
  [['.', '--lang=en-XA'], {}],
  [['.', '--fullscreen'], { fullscreen: true }],
  [['--user-data-dir=my dätä=1'], { userDataDir: 'my dätä=1' }],
  [['--seed=0'], launch({ seed: 0 })],
  [['--seed=4294967295'], launch({ seed: 4294967295 })],
  [['--rules', 'basic', '--seed', '7'], launch({ rules: 'basic', seed: 7 })],
  [['--cpus=3,7,7'], launch({ cpus: [3, 7, 7] })],
  [['--cpus', '10', '--rules=blast', '--seed=2'], launch({ cpus: [10], rules: 'blast', seed: 2 })],
  ...MODE_IDS.map((mode): [string[], object] => [
    [`--mode=${mode}`],
    launch({ mode, rules: expect.any(String) }),
  ]),
  ...RULESET_IDS.map((rules): [string[], object] => [[`--rules=${rules}`], launch({ rules })]),
])('%j', (args, flags) => {
  expect(parseFlags(args)).toMatchObject({ ...NONE, ...flags });
});

test.each([
  ['--mode=nonesuch', `“nonesuch” is not valid for --mode. Valid values: ${MODE_IDS.join(', ')}`],
  ['--rules=Modern', `Valid values: ${RULESET_IDS.join(', ')}`],
  ['--mode', '--mode needs a value'],
  ['--seed=', '--seed needs a value'],
  ['--user-data-dir=', '--user-data-dir needs a value'],
  ['--fullscreen=no', 'Give the flag alone'],
  ['--cpus', '--cpus needs a value'],
  ...['0', '11', '3,', '3 7', '1.5', 'x', '1,1,1,1,1,1,1,1'].map((cpus) => [
    `--cpus=${cpus}`,
    'Give 1 to 7 levels from 1 to 10',
  ]),
  ['--lang=xx', 'Valid values: en'],
  ...['-1', '1.5', '1e3', '0x10', 'abc', '4294967296'].map((seed) => [`--seed=${seed}`, '0 to 4294967295']),
])('%s is refused', (arg, message) => {
  expect(() => parseFlags([arg])).toThrow(message);
});

test.each([
  [[], 'en'],
  [['--lang=xx'], 'en'],
  [['--mode=nonesuch', '--lang', 'en-XA'], 'en-XA'],
])('the language of %j is %s, whatever else is wrong', (args, tag) => {
  expect(languageTagIn(args)).toBe(tag);
});

test('the help names every flag, mode and ruleset', () => {
  const flags = ['mode', 'rules', 'seed', 'cpus', 'lang', 'fullscreen', 'user-data-dir', 'help', 'version'];
  for (const word of [...flags.map((flag) => `--${flag}`), ...MODE_IDS, ...RULESET_IDS])
    expect(helpText()).toContain(word);
});

test('a mode that needs bombs defaults to Blast, and refuses other rules', () => {
  expect(parseFlags(['--mode=stages']).launch).toMatchObject({ mode: 'stages', rules: 'blast' });
  expect(() => parseFlags(['--mode=stages', '--rules=modern'])).toThrow(
    '“modern” is not valid for --rules. Valid values with --mode=stages: blast',
  );
});

test('--cpus is refused beside a solo mode', () => {
  expect(() => parseFlags(['--cpus=3', '--mode=sprint'])).toThrow('cannot be used with --mode');
});
