import * as v from 'valibot';
import { rulesetOption, type RulesetOption } from '../content/rulesets';
import {
  CUSTOM_CHOICES,
  CUSTOM_RANGES,
  type CustomOptions,
  customRules,
  customRulesError,
  DEFAULT_OPTIONS,
} from '../content/rulesets/custom';
import { t } from '../messages/translate';
import { fields, integer, type Lenient, section, withDefault } from '../schema';
import { idSchema, nameSchema } from './names';

/** A set of rules that the player has made. */
export interface CustomRuleset {
  readonly id: string;
  readonly name: string;
  readonly options: CustomOptions;
}

const ranged = (key: keyof typeof CUSTOM_RANGES): Lenient<number> =>
  withDefault(integer(CUSTOM_RANGES[key][0], CUSTOM_RANGES[key][1]), DEFAULT_OPTIONS[key]);

/** Of options that cannot be played together, as few as possible take their defaults. */
function playable(options: CustomOptions): CustomOptions {
  const { width, turning, bombs } = DEFAULT_OPTIONS;
  const repairs = [{}, { width }, { turning }, { bombs }].map((repair) => ({ ...options, ...repair }));
  return repairs.find((repaired) => !customRulesError(repaired)) ?? { ...options, width, turning, bombs };
}

const optionsSchema = v.pipe(
  section<CustomOptions>({
    width: ranged('width'),
    height: ranged('height'),
    pieces: withDefault(v.picklist(CUSTOM_CHOICES.pieces), DEFAULT_OPTIONS.pieces),
    turning: withDefault(v.picklist(CUSTOM_CHOICES.turning), DEFAULT_OPTIONS.turning),
    randomizer: withDefault(v.picklist(CUSTOM_CHOICES.randomizer), DEFAULT_OPTIONS.randomizer),
    gravity: withDefault(v.picklist(CUSTOM_CHOICES.gravity), DEFAULT_OPTIONS.gravity),
    spins: withDefault(v.picklist(CUSTOM_CHOICES.spins), DEFAULT_OPTIONS.spins),
    bombs: withDefault(v.boolean(), DEFAULT_OPTIONS.bombs),
    attack: withDefault(v.picklist(CUSTOM_CHOICES.attack), DEFAULT_OPTIONS.attack),
    entry: withDefault(v.picklist(CUSTOM_CHOICES.entry), DEFAULT_OPTIONS.entry),
    previews: ranged('previews'),
    hold: withDefault(v.boolean(), DEFAULT_OPTIONS.hold),
    ghost: withDefault(v.boolean(), DEFAULT_OPTIONS.ghost),
    lockDelay: ranged('lockDelay'),
  }),
  v.transform(playable),
);

export const customSchema = fields<CustomRuleset>({
  id: withDefault(idSchema, ''),
  name: v.fallback(nameSchema, () => t('Custom')),
  options: optionsSchema,
});

export function customRulesetOption({ id, name, options }: CustomRuleset): RulesetOption {
  const { width, height } = options;
  const blurb = (): string =>
    t('Your own rules, in a well {width} wide and {height} high.', { width, height });
  return rulesetOption(customRules(name, options), blurb, { key: `own:${id}` });
}
