// Finesse: placing a piece in as few presses as it takes.
import type { MatchEvent, SpawnEvent } from '../engine/events';
import { BUTTON, type Button } from '../engine/inputs';
import { buttonWorks } from '../engine/working-buttons';
import type { Ruleset } from '../rules/ruleset';
import { MS } from '../time';
import { bestPath, pathsFrom, type PathStep, SLIDES } from './pathfinding';
import { placementOf } from './piece-masks';

export interface FinesseFault {
  readonly presses: number;
  readonly shortest: readonly PathStep[];
}

/** Without the 180° turn, which not everyone has a button for. */
const STEPS: readonly PathStep[] = ['left', 'right', ...SLIDES, 'cw', 'ccw'];
const STEERING: readonly Button[] = ['left', 'right', 'cw', 'ccw', 'half'];
/** A piece that falls faster than this may have no time for the shortest way. */
const FASTEST_JUDGED = 60 * MS;

/** Given one seat's events, returns a fault for a lock that wasted presses. Skips placements that need soft drop. */
export function watchFinesse(rules: Ruleset): (event: MatchEvent) => FinesseFault | null {
  const counted = STEERING.filter((button) => buttonWorks(rules, button));
  if (rules.dropButton === 'turn') counted.push('hard');
  let entry: SpawnEvent | null = null;
  let presses = 0;
  return (event) => {
    if (event.kind === 'spawn') [entry, presses] = [event, 0];
    if (event.kind === 'press') presses += counted.filter((button) => event.buttons & BUTTON[button]).length;
    if (event.kind !== 'lock' || !entry || presses === 0 || entry.speed < FASTEST_JUDGED) return null;
    const paths = pathsFrom(entry.board, { piece: entry.piece, spin: 'none' }, STEPS);
    const path = bestPath(paths, [placementOf(event.piece, event.spin)]);
    return path && path.legs.length < presses
      ? { presses, shortest: path.legs.map(({ step }) => step) }
      : null;
  };
}
