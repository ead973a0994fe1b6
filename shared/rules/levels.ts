import { atOrLast } from '../util';
import type { Ruleset } from './ruleset';

export interface LevelProgress {
  readonly level: number;
  /** What is left before the level rises: lines, credit where the rules count a goal, or levels to the next section. */
  readonly goal: number;
}

const LINES_A_LEVEL = 10;
/** Where levels go by pieces, they come in sections of this many. */
export const SECTION = 100;

/** The level at which a section ends. Only a clear reaches it. */
export const sectionEnd = (last: number, level: number): number =>
  Math.min(last, level - (level % SECTION) + SECTION);

function pieceProgress(last: number, wanted: number): LevelProgress {
  const level = Math.min(last, wanted);
  return { level, goal: sectionEnd(last, level) - level };
}

export function startingProgress({ progression }: Ruleset, level: number): LevelProgress {
  switch (progression.kind) {
    case 'tens':
      return { level, goal: LINES_A_LEVEL };
    case 'late-first':
      return { level, goal: Math.min(10 * level + 10, Math.max(100, 10 * level - 50)) };
    case 'pieces':
      return pieceProgress(progression.last, level);
    case 'goal':
      return { level, goal: progression.perLevel * level };
  }
}

export function progressAfter(
  { progression }: Ruleset,
  { level, goal }: LevelProgress,
  rows: number,
): LevelProgress {
  if (progression.kind === 'pieces') return pieceProgress(progression.last, level + rows);
  if (progression.kind === 'goal') {
    const left = goal - atOrLast(progression.credits, rows);
    return left > 0 ? { level, goal: left } : { level: level + 1, goal: progression.perLevel * (level + 1) };
  }
  const rises = rows < goal ? 0 : 1 + Math.floor((rows - goal) / LINES_A_LEVEL);
  return { level: level + rises, goal: goal - rows + rises * LINES_A_LEVEL };
}

/** As a piece other than the first enters. */
export const progressOnEntry = ({ progression }: Ruleset, progress: LevelProgress): LevelProgress =>
  progression.kind === 'pieces' && progress.goal > 1
    ? pieceProgress(progression.last, progress.level + 1)
    : progress;

/** Whether a change of level is worth announcing. Where each piece adds one, only a new section is. */
export const isLevelUp = ({ progression }: Ruleset, from: number, to: number): boolean =>
  progression.kind === 'pieces' ? Math.floor(from / SECTION) !== Math.floor(to / SECTION) : from !== to;

export const hasGhost = ({ ghost, ghostUntil }: Ruleset, level: number): boolean =>
  ghost && level < (ghostUntil ?? Infinity);
