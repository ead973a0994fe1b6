// Finesse: placing a piece in as few presses as it takes.
import type { MatchEvent, SpawnEvent } from '../engine/events';
import { BUTTON, BUTTONS } from '../engine/inputs';
import { MS } from '../engine/time';
import { speedAt } from '../rules/levels';
import type { Ruleset } from '../rules/ruleset';
import { placementOf } from './piece-masks';
import { bestRoute, routesFrom, SLIDES, type Step } from './pathfinding';

export interface Fault {
  readonly presses: number;
  readonly shortest: readonly Step[];
}

/** Without the 180° turn, which not everyone has a button for. */
const STEPS: readonly Step[] = ['left', 'right', ...SLIDES, 'cw', 'ccw'];
const STEERING = BUTTON.left | BUTTON.right | BUTTON.cw | BUTTON.ccw | BUTTON.half;
/** A piece that falls faster than this may have no time for the shortest way. */
const FASTEST_JUDGED = 60 * MS;

/** Follows one seat's events, and answers a lock that wasted presses. Placements that need a soft drop are not judged. */
export function watchFinesse(rules: Ruleset): (event: MatchEvent) => Fault | null {
  const counted = STEERING | (rules.dropButton === 'turn' ? BUTTON.hard : 0);
  let entry: SpawnEvent | null = null;
  let presses = 0;
  return (event) => {
    if (event.kind === 'spawn') [entry, presses] = [event, 0];
    if (event.kind === 'press')
      presses += BUTTONS.filter((button) => event.buttons & counted & BUTTON[button]).length;
    if (event.kind !== 'lock' || !entry || presses === 0 || speedAt(rules, entry.level) < FASTEST_JUDGED)
      return null;
    const routes = routesFrom(entry.board, { piece: entry.piece, spin: 'none' }, STEPS);
    const route = bestRoute(routes, [placementOf(event.piece, event.spin)]);
    return route && route.legs.length < presses
      ? { presses, shortest: route.legs.map(({ step }) => step) }
      : null;
  };
}
