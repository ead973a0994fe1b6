// What one seat's well shows besides the match itself.
import type { EventBody } from '../../shared/engine/events';
import type { Ruleset } from '../../shared/rules/ruleset';
import { calloutsFor, type Callout } from './callouts';
import { addEffects, noEffects, type Effects } from './effects';

export interface SeatFeedback {
  effects: Effects;
  callouts: readonly Callout[];
}

export const noFeedback = (): SeatFeedback => ({ effects: noEffects(), callouts: [] });

/** `events` are the seat's own. */
export function addFeedback(
  feedback: SeatFeedback,
  rules: Ruleset,
  events: readonly EventBody[],
  reducedMotion: boolean,
): void {
  const callouts = events.flatMap(calloutsFor);
  if (callouts.length > 0) feedback.callouts = callouts;
  if (!reducedMotion)
    for (const event of events) addEffects(feedback.effects, rules, event, performance.now());
}
