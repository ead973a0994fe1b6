import { parseArgs } from 'node:util';
import { MODE_IDS, rulesetsFor, SOLO_MODES } from '../shared/content/modes';
import { RULESET_IDS, RULESET_OPTIONS } from '../shared/content/rulesets';
import type { Launch } from '../shared/ipc';
import { LANGUAGE_TAGS } from '../shared/messages/languages';
import { at } from '../shared/util';

const LAST_SEED = 0xffff_ffff;

export const HELP = `Usage: tumblewell [options] [REPLAY...]

  REPLAY               Import this replay file and watch it
  --mode=ID            Go straight into a game: ${MODE_IDS.join(', ')}
  --rules=ID           Likewise, under these rules: ${RULESET_IDS.join(', ')}
  --seed=N             Likewise, with the pieces of this seed: 0 to ${LAST_SEED}
  --lang=TAG           Use this language for one launch: ${LANGUAGE_TAGS.join(', ')}
  --fullscreen         Start in fullscreen
  --user-data-dir=DIR  Keep settings and scores in this folder
  --help               Print this help
  --version            Print the version`;

export interface Flags {
  readonly help: boolean;
  readonly version: boolean;
  readonly fullscreen: boolean;
  readonly lang: string;
  readonly userDataDir: string | null;
  readonly launch: Launch | null;
}

type Given = string | boolean | undefined;

function refuse(flag: string, given: Given, valid: string): never {
  const fault =
    typeof given === 'string' && given ? `"${given}" is not valid for --${flag}` : `--${flag} needs a value`;
  throw new Error(`${fault}. Valid values: ${valid}`);
}

/** The first valid value is the default. */
function oneOf(flag: string, given: Given, valid: readonly string[]): string {
  if (given === undefined) return at(valid, 0);
  return valid.find((id) => id === given) ?? refuse(flag, given, valid.join(', '));
}

/** A mode that needs certain rules takes only those, and by default the first of them. */
function gameOf(givenMode: Given, givenRules: Given): Pick<Launch, 'mode' | 'rules'> {
  const mode = oneOf('mode', givenMode, MODE_IDS);
  const suited = rulesetsFor(at(SOLO_MODES, MODE_IDS.indexOf(mode)), RULESET_OPTIONS).map(({ key }) => key);
  const flag = suited.length < RULESET_IDS.length ? `rules with --mode=${mode}` : 'rules';
  return { mode, rules: oneOf(flag, givenRules, suited) };
}

function seedOf(given: Given): number | null {
  if (given === undefined) return null;
  const valid = typeof given === 'string' && /^\d+$/.test(given) && Number(given) <= LAST_SEED;
  return valid ? Number(given) : refuse('seed', given, `whole numbers from 0 to ${LAST_SEED}`);
}

function folderOf(given: Given): string | null {
  if (given === undefined) return null;
  return typeof given === 'string' && given ? given : refuse('user-data-dir', given, 'the path of a folder');
}

/** Throws on a bad value, naming the valid ones. Unknown flags are left for Chromium. */
export function parseFlags(args: readonly string[]): Flags {
  const valued = { type: 'string' } as const;
  const { values } = parseArgs({
    args: [...args],
    options: {
      mode: valued,
      rules: valued,
      seed: valued,
      lang: valued,
      'user-data-dir': valued,
      help: { type: 'boolean', short: 'h' },
    },
    strict: false,
  });
  const { mode, rules, seed } = values;
  const launch: Launch = { ...gameOf(mode, rules), seed: seedOf(seed) };
  const given = (flag: string): boolean => {
    const value = values[flag];
    return typeof value === 'string' ? refuse(flag, value, 'none; give the flag alone') : value === true;
  };
  return {
    help: given('help'),
    version: given('version'),
    fullscreen: given('fullscreen'),
    lang: oneOf('lang', values.lang, LANGUAGE_TAGS),
    userDataDir: folderOf(values['user-data-dir']),
    launch: (mode ?? rules ?? seed) === undefined ? null : launch,
  };
}
