// Filters for accidental thumb movement and stick spring-back. Each removes controls from a set, in place.

/** A released stick overshoots its centre for less than `SPRING_MS`, and by less than `SPRING_TRAVEL`. */
const SPRING_MS = 50;
const SPRING_TRAVEL = 0.9;
/** An up press that began as a diagonal counts once it has been the only direction for this long. */
const DIAGONAL_UP_DELAY_MS = 120;

const OPPOSITES: Readonly<Record<string, string>> = { left: 'right', right: 'left', up: 'down', down: 'up' };

export interface FilterMemory {
  /** The stick directions that were let through last time, and when each direction was last let go. */
  pushed: ReadonlySet<string>;
  readonly releasedAt: Map<string, number>;
  up: 'released' | 'clean' | 'from-diagonal';
  /** When an up press that began as a diagonal became the only direction. */
  aloneSince: number | null;
}

export const newFilterMemory = (): FilterMemory => ({
  pushed: new Set(),
  releasedAt: new Map(),
  up: 'released',
  aloneSince: null,
});

/** `controls` holds how far each is pushed. */
export function dropSpringBack(controls: Map<string, number>, time: number, memory: FilterMemory): void {
  for (const control of memory.pushed) if (!controls.has(control)) memory.releasedAt.set(control, time);
  const pushed = new Set<string>();
  for (const [control, travel] of controls) {
    const [stick, direction] = control.split('-');
    if (!stick?.startsWith('stick') || !direction) continue;
    const sprungAt = memory.releasedAt.get(`${stick}-${OPPOSITES[direction] ?? ''}`) ?? -SPRING_MS;
    const springing = time - sprungAt < SPRING_MS && travel < SPRING_TRAVEL && !memory.pushed.has(control);
    if (springing) controls.delete(control);
    else pushed.add(control);
  }
  memory.pushed = pushed;
}

/** D-pad up counts only from neutral, and while it counts, left and right do not. */
export function dropDiagonals(controls: Map<string, number>, time: number, memory: FilterMemory): void {
  const sideways = controls.has('left') || controls.has('right');
  if (!controls.has('up')) memory.up = 'released';
  else if (memory.up === 'released') memory.up = sideways ? 'from-diagonal' : 'clean';
  memory.aloneSince = memory.up === 'from-diagonal' && !sideways ? (memory.aloneSince ?? time) : null;
  if (memory.aloneSince !== null && time - memory.aloneSince >= DIAGONAL_UP_DELAY_MS) memory.up = 'clean';

  if (memory.up === 'from-diagonal') controls.delete('up');
  if (memory.up === 'clean') for (const side of ['left', 'right']) controls.delete(side);
}
