import * as v from 'valibot';
import { rulesetOption, type RulesetOption } from '../content/rulesets';
import {
  CUSTOM_CHOICES,
  CUSTOM_RANGES,
  customRulesError,
  customRules,
  DEFAULT_OPTIONS,
  type CustomOptions,
} from '../content/rulesets/custom';
import { fields, withDefault, section, integer, type Lenient } from '../schema';
import { idSchema, nameSchema } from './names';

/** A set of rules that the player has made. */
export interface CustomRuleset {
  readonly id: string;
  readonly name: string;
  readonly options: CustomOptions;
}

const ranged = (key: keyof typeof CUSTOM_RANGES): Lenient<number> =>
  withDefault(integer(CUSTOM_RANGES[key][0], CUSTOM_RANGES[key][1]), DEFAULT_OPTIONS[key]);

const optionsSchema = v.pipe(
  section<CustomOptions>({
    width: ranged('width'),
    height: ranged('height'),
    pieces: withDefault(v.picklist(CUSTOM_CHOICES.pieces), DEFAULT_OPTIONS.pieces),
    turning: withDefault(v.picklist(CUSTOM_CHOICES.turning), DEFAULT_OPTIONS.turning),
    randomizer: withDefault(v.picklist(CUSTOM_CHOICES.randomizer), DEFAULT_OPTIONS.randomizer),
    gravity: withDefault(v.picklist(CUSTOM_CHOICES.gravity), DEFAULT_OPTIONS.gravity),
    entry: withDefault(v.picklist(CUSTOM_CHOICES.entry), DEFAULT_OPTIONS.entry),
    previews: ranged('previews'),
    hold: withDefault(v.boolean(), DEFAULT_OPTIONS.hold),
    ghost: withDefault(v.boolean(), DEFAULT_OPTIONS.ghost),
    lockDelay: ranged('lockDelay'),
  }),
  v.transform((options) =>
    customRulesError(options) ? { ...options, width: DEFAULT_OPTIONS.width } : options,
  ),
);

export const customSchema = fields<CustomRuleset>({
  id: withDefault(idSchema, ''),
  name: withDefault(nameSchema, 'Custom'),
  options: optionsSchema,
});

export function customRulesetOption({ id, name, options }: CustomRuleset): RulesetOption {
  const pieces = options.pieces === 'both' ? 'mixed pieces' : options.pieces;
  const chains = options.gravity === 'naive' ? '' : `, ${options.gravity} chains`;
  const blurb = `Your own: ${options.width} by ${options.height}, ${pieces}${chains}.`;
  return rulesetOption(customRules(name, options), blurb, { key: `own:${id}` });
}
