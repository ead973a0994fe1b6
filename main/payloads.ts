import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Calls, Payload, SettingsPatch } from '../shared/ipc';
import { isRecord } from '../shared/stored/fields';
import { idSchema, nameSchema } from '../shared/stored/names';
import { gameSchema, type Game } from '../shared/stored/scores';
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

/** Games read with a damaged id all have an empty one, so a new game with that id would replace them. */
const isGame = (game: unknown): boolean =>
  isRecord(game) && v.is(idSchema, game.id) && isDeepStrictEqual(v.safeParse(gameSchema, game).output, game);

export const PAYLOADS: { readonly [Name in keyof Calls]: v.GenericSchema<unknown, Payload<Name>> } = {
  start: v.null(),
  changeSettings: v.custom<SettingsPatch>(isPatch, 'not a valid change of settings'),
  listGames: v.null(),
  recordGame: v.custom<Game>(isGame, 'not a valid game'),
  renameGame: v.strictObject({ id: idSchema, name: nameSchema }),
  quit: v.null(),
};
