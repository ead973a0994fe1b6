import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Calls, Payload, SettingsPatch } from '../shared/ipc';
import { duelSchema } from '../shared/stored/duels';
import { isRecord } from '../shared/stored/fields';
import { idSchema, nameSchema } from '../shared/stored/names';
import { gameSchema } from '../shared/stored/scores';
import { SETTINGS } from '../shared/stored/settings';

/** Each field must be a known setting, and come through the lenient reading of files unchanged. */
function isPatch(patch: unknown): boolean {
  if (!isRecord(patch)) return false;
  const known = v.parse(SETTINGS.schema, {});
  const read: Record<string, unknown> = { ...v.parse(SETTINGS.schema, patch) };
  return Object.entries(patch).every(
    ([key, value]) => key !== 'window' && Object.hasOwn(known, key) && isDeepStrictEqual(read[key], value),
  );
}

/** Entries read with a damaged id all have an empty one, so a new entry with that id would replace them. */
const entry = <T>(schema: v.GenericSchema<unknown, T>, what: string): v.GenericSchema<unknown, T> =>
  v.custom<T>(
    (given) =>
      isRecord(given) &&
      v.is(idSchema, given.id) &&
      isDeepStrictEqual(v.safeParse(schema, given).output, given),
    `not a valid ${what}`,
  );

export const PAYLOADS: { readonly [Name in keyof Calls]: v.GenericSchema<unknown, Payload<Name>> } = {
  start: v.null(),
  changeSettings: v.custom<SettingsPatch>(isPatch, 'not a valid change of settings'),
  readScores: v.null(),
  recordGame: entry(gameSchema, 'game'),
  recordDuel: entry(duelSchema, 'match'),
  renameGame: v.strictObject({ id: idSchema, name: nameSchema }),
  keepAwake: v.boolean(),
  quit: v.null(),
};
