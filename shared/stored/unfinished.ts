// The games that Continue can open. Practice has a slot of its own, so that it never displaces another game.
import * as v from 'valibot';
import { isPractice } from '../engine/goals';
import type { Mode } from '../engine/setup';
import { fields, isRecord, withDefault } from '../schema';
import type { Format } from './file-format';
import { REPLAY, replaySchema, type Replay } from './replay';

const SLOTS = ['game', 'practice'] as const;
export type Slot = (typeof SLOTS)[number];

export const slotOf = (mode: Mode): Slot => (isPractice(mode) ? 'practice' : 'game');

export interface Unfinished extends Readonly<Record<Slot, Replay | null>> {
  readonly lastPlayed: Slot;
}

const saved = v.optional(v.nullable(replaySchema), null);

/** The file has the same version as the replays inside it. */
export const UNFINISHED: Format<Unfinished> = {
  migrations: REPLAY.migrations.map(
    (migrate) => (old) => (isRecord(old.game) ? { ...old, game: migrate(old.game) } : old),
  ),
  indent: 0,
  schema: fields<Unfinished>({
    game: saved,
    practice: saved,
    lastPlayed: withDefault(v.picklist(SLOTS), 'game'),
  }),
};
