import * as v from 'valibot';
import { offer, type Offer } from '../content/rulesets';
import {
  CUSTOM_CHOICES,
  CUSTOM_RANGES,
  customFault,
  customRules,
  DEFAULT_OPTIONS,
  type CustomOptions,
} from '../content/rulesets/custom';
import { fields, or, section, whole, type Lenient } from '../schema';
import { idSchema, nameSchema } from './names';

/** A set of rules that the player has made. */
export interface Custom {
  readonly id: string;
  readonly name: string;
  readonly options: CustomOptions;
}

const ranged = (key: keyof typeof CUSTOM_RANGES): Lenient<number> =>
  or(whole(CUSTOM_RANGES[key][0], CUSTOM_RANGES[key][1]), DEFAULT_OPTIONS[key]);

const optionsSchema = v.pipe(
  section<CustomOptions>({
    width: ranged('width'),
    height: ranged('height'),
    pieces: or(v.picklist(CUSTOM_CHOICES.pieces), DEFAULT_OPTIONS.pieces),
    turning: or(v.picklist(CUSTOM_CHOICES.turning), DEFAULT_OPTIONS.turning),
    randomizer: or(v.picklist(CUSTOM_CHOICES.randomizer), DEFAULT_OPTIONS.randomizer),
    gravity: or(v.picklist(CUSTOM_CHOICES.gravity), DEFAULT_OPTIONS.gravity),
    entry: or(v.picklist(CUSTOM_CHOICES.entry), DEFAULT_OPTIONS.entry),
    previews: ranged('previews'),
    hold: or(v.boolean(), DEFAULT_OPTIONS.hold),
    ghost: or(v.boolean(), DEFAULT_OPTIONS.ghost),
    lockDelay: ranged('lockDelay'),
  }),
  v.transform((options) => (customFault(options) ? { ...options, width: DEFAULT_OPTIONS.width } : options)),
);

export const customSchema = fields<Custom>({
  id: or(idSchema, ''),
  name: or(nameSchema, 'Custom'),
  options: optionsSchema,
});

export function customOffer({ id, name, options }: Custom): Offer {
  const pieces = options.pieces === 'both' ? 'mixed pieces' : options.pieces;
  const chains = options.gravity === 'naive' ? '' : `, ${options.gravity} chains`;
  const blurb = `Your own: ${options.width} by ${options.height}, ${pieces}${chains}.`;
  return offer(customRules(name, options), blurb, { key: `own:${id}` });
}
