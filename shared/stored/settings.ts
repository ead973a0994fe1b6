import * as v from 'valibot';
import type { Handling } from '../rules/ruleset';
import { customSchema, type Custom } from './customs';
import { fields, keyed, listOf, or, section, text, whole, type Format } from './fields';
import { handlingSchema } from './handling';
import { DEFAULT_NAME, nameSchema } from './names';

/** The window when it is neither maximised nor fullscreen, in screen points. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly maximized: boolean;
}

/** What the setup screen last showed. */
export interface Choice {
  readonly mode: string;
  readonly rules: string;
  /** By mode. */
  readonly goals: Readonly<Record<string, number>>;
  /** Start levels, by ruleset. */
  readonly levels: Readonly<Record<string, number>>;
}

export interface Settings {
  readonly fullscreen: boolean;
  readonly window: Placement | null;
  readonly choice: Choice;
  readonly customs: readonly Custom[];
  readonly chainPreview: boolean;
  readonly name: string;
  readonly handling: Handling;
}

const SCREEN = 100_000;

const placementSchema = fields<Placement>({
  x: whole(-SCREEN, SCREEN),
  y: whole(-SCREEN, SCREEN),
  width: whole(1, SCREEN),
  height: whole(1, SCREEN),
  maximized: or(v.boolean(), false),
});

export const SETTINGS: Format<Settings> = {
  migrations: [],
  schema: section<Settings>({
    fullscreen: or(v.boolean(), false),
    window: or(v.nullable(placementSchema), null),
    choice: section<Choice>({
      mode: or(text(100), 'marathon'),
      rules: or(text(100), 'modern'),
      goals: keyed(whole(0)),
      levels: keyed(whole(0)),
    }),
    customs: listOf(customSchema),
    chainPreview: or(v.boolean(), true),
    name: or(nameSchema, DEFAULT_NAME),
    handling: handlingSchema,
  }),
};
