// What Zen keeps: a well for each player under each set of rules, so that changing the rules loses nothing.
import * as v from 'valibot';
import { skipWaiting } from '../engine/lock-and-clear';
import { EMPTY_START, type Start, startFits, startFrom, startSchema } from '../engine/start-position';
import { cloneMatch, type Match } from '../engine/state';
import { shapeNumber } from '../rules/dealt-shapes';
import { isClear } from '../rules/piece';
import type { Ruleset } from '../rules/ruleset';
import { fields, integer, type Schema, text, withDefault } from '../schema';
import { at } from '../util';
import { idSchema } from './names';
import { count } from './outcome';

export interface ZenWell {
  /** A profile's id. */
  readonly profile: string;
  /** The id of the rules. */
  readonly rules: string;
  /** All that the player has cleared in Zen under these rules. */
  readonly lines: number;
  readonly position: Start;
}

const KEY_FIELDS = { profile: idSchema, rules: text(200) };

/** A position that cannot be read does not cost the count of lines. */
export const zenWellSchema: Schema<ZenWell> = fields<ZenWell>({
  ...KEY_FIELDS,
  lines: count,
  position: withDefault<Start>(startSchema, EMPTY_START),
});

export const strictZenWellSchema: Schema<ZenWell> = v.strictObject({
  ...KEY_FIELDS,
  lines: integer(0),
  position: startSchema,
});

export const zenLines = (wells: readonly ZenWell[], profile: string): number =>
  wells.reduce((sum, well) => sum + (well.profile === profile ? well.lines : 0), 0);

/** An empty well stands in for one that is missing, or that does not fit its rules. */
export function zenWellOf(wells: readonly ZenWell[], profile: string, rules: Ruleset): ZenWell {
  const { lines = 0, position = EMPTY_START } =
    wells.find((well) => well.profile === profile && well.rules === rules.id) ?? {};
  return { profile, rules: rules.id, lines, position: startFits(rules, position) ? position : EMPTY_START };
}

export const withZenWell = (wells: readonly ZenWell[], well: ZenWell): ZenWell[] => [
  ...wells.filter(({ profile, rules }) => profile !== well.profile || rules !== well.rules),
  well,
];

/** `first` once `played` has gone on from it. A chain under way counts in full. */
export function zenWellAfter(first: ZenWell, played: Match): ZenWell {
  const match = cloneMatch(played);
  const seat = at(match.seats, 0);
  skipWaiting({ match, seat, events: null });
  const { board, queue, hold, piece, tally } = seat;
  const active = piece && {
    shape: shapeNumber(match.setup.rules, piece.shape),
    turn: piece.turn,
    x: piece.x,
    y: piece.y,
  };
  // Under some rules a piece may stand over filled cells, which a start position cannot hold. It enters afresh.
  const position =
    active && !isClear(board, piece)
      ? startFrom(board, [active.shape, ...queue], hold)
      : { ...startFrom(board, queue, hold), piece: active };
  return { ...first, lines: first.lines + tally.lines, position };
}
