import { pieceAt, spinIn } from '../../../shared/bot/forms';
import type { Mistake } from '../../../shared/bot/review';
import type { Move } from '../../../shared/bot/search';
import type { Board } from '../../../shared/rules/board';
import { resolveLock } from '../../../shared/rules/lock';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { at } from '../../../shared/util';
import { plural } from '../format';

const countHoles = ({ rows }: Board): number =>
  rows.reduce(
    (holes, { cells }, y) =>
      holes + cells.filter((cell, x) => !cell && rows.slice(y).some((row) => row.cells[x])).length,
    0,
  );

/** What a move plainly does, such as "Uses hold, clears 2 rows". */
function remarkOn(rules: Ruleset, board: Board, { hold, shape, placement }: Move): string {
  const { settled, steps, toppedOut } = resolveLock(
    rules,
    board,
    pieceAt(at(rules.shapes, shape), placement),
  );
  const rows = steps.reduce((sum, step) => sum + step.rows.length, 0);
  const holes = countHoles(settled) - countHoles(board);
  const remarks = [
    hold && 'uses hold',
    toppedOut && 'ends the game',
    spinIn(placement) !== 'none' && 'spins',
    rows > 0 && `clears ${plural(rows, 'row')}${steps.length > 1 ? ' in a chain' : ''}`,
    holes > 0
      ? `covers ${plural(holes, 'cell')}`
      : holes < 0
        ? `frees ${plural(-holes, 'cell')}`
        : 'covers nothing',
  ];
  return remarks
    .filter(Boolean)
    .join(', ')
    .replace(/^./, (first) => first.toUpperCase());
}

export function remarksOn(
  rules: Ruleset,
  { sight: { board }, played, better }: Mistake,
): Record<'played' | 'better', string> {
  const [mine, theirs] = [remarkOn(rules, board, played), remarkOn(rules, board, better)];
  // Otherwise its worth shows only a few pieces on.
  const evident =
    /spins|clears|frees/i.test(theirs) || (/covers \d|ends/i.test(mine) && !/covers \d/i.test(theirs));
  const later = `${better.hold ? 'Uses hold, and leaves' : 'Leaves'} a better stack for the coming pieces`;
  return { played: mine, better: evident && mine !== theirs ? theirs : later };
}
