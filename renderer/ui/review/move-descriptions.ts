import { pieceAt, spinIn } from '../../../shared/bot/piece-masks';
import type { Mistake } from '../../../shared/bot/review';
import type { Move } from '../../../shared/bot/search';
import type { Board } from '../../../shared/rules/board';
import { shapeAt } from '../../../shared/rules/dealt-shapes';
import { resolveLock } from '../../../shared/rules/lock';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { plural } from '../format';

const countHoles = ({ rows }: Board): number =>
  rows.reduce(
    (holes, { cells }, y) =>
      holes + cells.filter((cell, x) => !cell && rows.slice(y).some((row) => row.cells[x])).length,
    0,
  );

/** A move's immediate, visible effects. */
interface Effect {
  readonly hold: boolean;
  readonly toppedOut: boolean;
  readonly spins: boolean;
  readonly rows: number;
  readonly chains: boolean;
  /** Cells covered; negative where it frees some. */
  readonly holes: number;
}

function effectOf(rules: Ruleset, board: Board, { hold, shape, placement }: Move): Effect {
  const piece = pieceAt(shapeAt(rules, shape), placement);
  const { settled, steps, toppedOut } = resolveLock(rules, board, piece);
  return {
    hold,
    toppedOut,
    spins: spinIn(placement) !== 'none',
    rows: steps.reduce((sum, step) => sum + step.rows.length, 0),
    chains: steps.length > 1,
    holes: countHoles(settled) - countHoles(board),
  };
}

/** Such as "Uses hold, clears 2 rows". */
function inWords({ hold, toppedOut, spins, rows, chains, holes }: Effect): string {
  const remarks = [
    hold && 'uses hold',
    toppedOut && 'ends the game',
    spins && 'spins',
    rows > 0 && `clears ${plural(rows, 'row')}${chains ? ' in a chain' : ''}`,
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

export function describeMistake(
  rules: Ruleset,
  { input: { board }, played, better }: Mistake,
): Record<'played' | 'better', string> {
  const [mine, theirs] = [effectOf(rules, board, played), effectOf(rules, board, better)];
  const gains = theirs.spins || theirs.rows > 0 || theirs.holes < 0;
  const avoidsHarm = (mine.holes > 0 || mine.toppedOut) && theirs.holes <= 0;
  // When not evident, the better move pays off only a few pieces later.
  const evident = (gains || avoidsHarm) && inWords(mine) !== inWords(theirs);
  const later = `${better.hold ? 'Uses hold, and leaves' : 'Leaves'} a better stack for the coming pieces`;
  return { played: inWords(mine), better: evident ? inWords(theirs) : later };
}
