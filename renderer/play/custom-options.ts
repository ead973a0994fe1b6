// The values that custom options can take, and which of them a ruleset's id stands for.
import {
  CUSTOM_CHOICES,
  CUSTOM_RANGES,
  type CustomOptions,
  customRules,
  DEFAULT_OPTIONS,
} from '../../shared/content/rulesets/custom';
import { range } from '../../shared/util';

type Key = keyof CustomOptions;

const CHOICES: Partial<Record<Key, readonly CustomOptions[Key][]>> = CUSTOM_CHOICES;
const RANGES: Partial<Record<Key, readonly [number, number]>> = CUSTOM_RANGES;

const OPTION_KEYS = Object.keys(DEFAULT_OPTIONS) as Key[];

/** The least and greatest value of an option that is a number. */
export const limitsOf = (key: Key): readonly [number, number] | undefined => RANGES[key];

export function optionValues(key: Key): readonly CustomOptions[Key][] {
  const limits = limitsOf(key);
  return limits ? range(...limits) : (CHOICES[key] ?? [false, true]);
}

export const customRulesId = (options: CustomOptions): string => customRules('', options).id;

/** The well's size, as in `10x20`, counts as two words. */
const wordsOf = (id: string): string[] => id.split(/[-:]|(?<=\dx)/);

/** Tries each value to see which words it adds to an id. Null if no custom rules of this version have the id. */
export function customOptionsOf(id: string): CustomOptions | null {
  const usual = wordsOf(customRulesId(DEFAULT_OPTIONS));
  const words = wordsOf(id);
  if (words[0] !== usual[0]) return null;
  const unusualWords = (options: CustomOptions): string[] =>
    wordsOf(customRulesId(options)).filter((word) => !usual.includes(word));
  let found = DEFAULT_OPTIONS;
  for (const key of OPTION_KEYS) {
    let longest = 0;
    for (const value of optionValues(key)) {
      const added = unusualWords({ ...DEFAULT_OPTIONS, [key]: value });
      if (added.length <= longest || !added.every((word) => words.includes(word))) continue;
      longest = added.length;
      found = { ...found, [key]: value };
    }
    if (customRulesId(found) === id) return found;
  }
  return null;
}
