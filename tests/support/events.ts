import type { MatchEvent } from '../../shared/engine/events';
import { BUTTON, type Button } from '../../shared/engine/inputs';
import { advance } from '../../shared/engine/match';
import type { Match } from '../../shared/engine/state';
import { MS } from '../../shared/time';

/** Taps the first seat's buttons at one instant, lets `ms` pass, and returns all that happened. */
export function eventsOf(match: Match, buttons: readonly Button[], ms = 0): MatchEvent[] {
  const events: MatchEvent[] = [];
  const taps = buttons.flatMap((button) =>
    [BUTTON[button], 0].map((held) => ({ time: match.time, seat: 0, held })),
  );
  advance(match, taps, match.time + ms * MS, events);
  return events;
}
