import { atOrLast } from '../util';
import type { Ruleset } from './ruleset';

export interface LevelProgress {
  readonly level: number;
  /** What is left before the level rises: lines, or credit where the rules count a goal. */
  readonly goal: number;
}

const LINES_A_LEVEL = 10;

export function startingProgress({ progression }: Ruleset, level: number): LevelProgress {
  switch (progression.kind) {
    case 'tens':
      return { level, goal: LINES_A_LEVEL };
    case 'late-first':
      return { level, goal: Math.min(10 * level + 10, Math.max(100, 10 * level - 50)) };
    case 'goal':
      return { level, goal: progression.perLevel * level };
  }
}

export function progressAfter(
  { progression }: Ruleset,
  { level, goal }: LevelProgress,
  rows: number,
): LevelProgress {
  if (progression.kind === 'goal') {
    const left = goal - atOrLast(progression.credits, rows);
    return left > 0 ? { level, goal: left } : { level: level + 1, goal: progression.perLevel * (level + 1) };
  }
  const rises = rows < goal ? 0 : 1 + Math.floor((rows - goal) / LINES_A_LEVEL);
  return { level: level + rises, goal: goal - rows + rises * LINES_A_LEVEL };
}

/** µs a row. */
export const speedAt = (rules: Ruleset, level: number): number =>
  atOrLast(rules.speeds, Math.max(0, level - rules.firstLevel));
