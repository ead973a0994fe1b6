// What one seat's well shows besides the match itself.
import type { EventBody } from '../../shared/engine/events';
import { stagePiecesLeft } from '../../shared/engine/stages';
import type { Match, Seat } from '../../shared/engine/state';
import { type Callout, calloutsFor } from './callouts';
import { addCalmEffects, addEffects, type Effects, noEffects, type WellChange } from './effects';
import { tipsFor } from './tips';

export interface SeatFeedback {
  effects: Effects;
  callouts: readonly Callout[];
  /** The well as it stood when time last moved on. */
  seen: WellChange['before'];
}

export const noFeedback = ({ board, piece }: Seat): SeatFeedback => ({
  effects: noEffects(),
  callouts: [],
  seen: { board, piece },
});

/** Call whenever time has moved on. `events` are the seat's own. */
export function addFeedback(
  feedback: SeatFeedback,
  match: Match,
  seat: Seat,
  events: readonly EventBody[],
  reducedMotion: boolean,
  now = performance.now(),
): void {
  const { rules } = match.setup;
  const change = { before: feedback.seen, after: { board: seat.board, piece: seat.piece } };
  feedback.seen = change.after;
  const callouts = [
    ...calloutsFor(rules, events, stagePiecesLeft(match, seat)),
    ...tipsFor(match, seat, change.before.board, events),
  ];
  if (callouts.length > 0) feedback.callouts = callouts;
  for (const event of events) {
    addCalmEffects(feedback.effects, event, now);
    if (!reducedMotion) addEffects(feedback.effects, rules, event, change, now);
  }
}
