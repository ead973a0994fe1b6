// What changes as a Versus round goes on.
import { speedAt, versusSpeedAt } from '../rules/speeds';
import { SECOND } from '../time';
import { speedLevel } from './help';
import type { Match, Seat } from './state';

/** Whole seconds from the start of the round to `time`; 0 outside Versus. */
export const versusSeconds = ({ setup, roundAt }: Match, time: number): number =>
  setup.mode.goal.kind === 'rounds' ? Math.floor((time - roundAt) / SECOND) : 0;

/** µs a row. It goes by when the piece last fell, so that it is the same however time is cut into steps. */
export function fallSpeed(match: Match, seat: Seat): number {
  const { rules, mode } = match.setup;
  return rules.versusSpeed && mode.goal.kind === 'rounds'
    ? versusSpeedAt(rules.versusSpeed, seat.help === 'gentle' ? 0 : versusSeconds(match, seat.fellAt))
    : speedAt(rules, speedLevel(rules, seat));
}
