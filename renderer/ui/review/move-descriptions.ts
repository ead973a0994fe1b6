import type { BotInput } from '../../../shared/bot/bot-input';
import { pieceAt, spinIn } from '../../../shared/bot/piece-masks';
import type { Mistake } from '../../../shared/bot/review';
import type { Move } from '../../../shared/bot/search';
import type { Board } from '../../../shared/rules/board';
import { countCellsGone } from '../../../shared/rules/clears';
import { shapeAt } from '../../../shared/rules/dealt-shapes';
import { resolveLock } from '../../../shared/rules/lock';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { awardsFor } from '../../../shared/rules/scoring';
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
  /** Under rules with bombs: cells blown up, full rows that are left for a later blast, and whether bombs fuse. */
  readonly blasted: number;
  readonly stacked: number;
  readonly fuses: boolean;
  readonly emptiesWell: boolean;
  /** Rows of the surge that it sends. */
  readonly surge: number;
  /** Cells covered; negative where it frees some. */
  readonly holes: number;
}

const countFullRows = ({ rows }: Board): number => rows.filter(({ cells }) => cells.every(Boolean)).length;

function effectOf(rules: Ruleset, { board, streak }: BotInput, { hold, shape, placement }: Move): Effect {
  const piece = pieceAt(shapeAt(rules, shape), placement);
  const spin = spinIn(placement);
  const { placed, settled, steps, toppedOut } = resolveLock(rules, board, piece);
  return {
    hold,
    toppedOut,
    spins: spin !== 'none',
    rows: steps.reduce((sum, step) => sum + step.rows.length, 0),
    chains: steps.length > 1,
    blasted: rules.bombs ? steps.reduce((sum, step) => sum + countCellsGone(step), 0) : 0,
    stacked: rules.bombs ? Math.max(0, countFullRows(settled) - countFullRows(board)) : 0,
    fuses: settled !== (steps.at(-1)?.after ?? placed),
    emptiesWell: settled.rows.length === 0,
    surge: awardsFor(rules, streak, steps, spin)[0]?.surge ?? 0,
    holes: countHoles(settled) - countHoles(board),
  };
}

function clearInWords({ rows, chains, blasted }: Effect): string {
  const clear = blasted > 0 ? `blows up ${plural(blasted, 'cell')}` : `clears ${plural(rows, 'row')}`;
  if (chains) return `${clear} in a chain`;
  return blasted > 0 && rows > 1 ? `${clear} with ${rows} full rows` : clear;
}

/** Such as "Uses hold, clears 2 rows". */
function inWords(effect: Effect): string {
  const { hold, toppedOut, spins, rows, stacked, fuses, emptiesWell, surge, holes } = effect;
  const remarks = [
    hold && 'uses hold',
    toppedOut && 'ends the game',
    spins && 'spins',
    rows > 0 && clearInWords(effect),
    stacked > 0 && `saves ${plural(stacked, 'full row')} for a bigger blast`,
    fuses && 'makes a big bomb',
    surge > 0 && `sends a surge of ${plural(surge, 'row')}`,
    emptiesWell
      ? 'empties the well'
      : holes > 0
        ? `leaves ${holes === 1 ? 'a hole' : plural(holes, 'hole')}`
        : holes < 0
          ? `frees ${plural(-holes, 'cell')}`
          : 'leaves no hole',
  ];
  return remarks
    .filter(Boolean)
    .join(', ')
    .replace(/^./, (first) => first.toUpperCase());
}

export function describeMistake(
  rules: Ruleset,
  { input, played, better }: Mistake,
): Record<'played' | 'better', string> {
  const [mine, theirs] = [effectOf(rules, input, played), effectOf(rules, input, better)];
  const gains = theirs.spins || theirs.rows > 0 || theirs.stacked > 0 || theirs.fuses || theirs.holes < 0;
  const avoidsHarm = (mine.holes > 0 || mine.toppedOut) && theirs.holes <= 0;
  // When not evident, the better move pays off only a few pieces later.
  const evident = (gains || avoidsHarm) && inWords(mine) !== inWords(theirs);
  const later = `${better.hold ? 'Uses hold, and leaves' : 'Leaves'} a better stack for the coming pieces`;
  return { played: inWords(mine), better: evident ? inWords(theirs) : later };
}
