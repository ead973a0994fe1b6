import type { BotInput } from '../../../shared/bot/bot-input';
import { pieceAt, spinIn } from '../../../shared/bot/piece-masks';
import type { Mistake } from '../../../shared/bot/review';
import type { Move } from '../../../shared/bot/search';
import { t } from '../../../shared/messages/translate';
import type { Board } from '../../../shared/rules/board';
import { countCellsGone } from '../../../shared/rules/clears';
import { shapeAt } from '../../../shared/rules/dealt-shapes';
import { resolveLock } from '../../../shared/rules/lock';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { awardsFor } from '../../../shared/rules/scoring';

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
  if (blasted === 0)
    return t(
      chains
        ? 'Clears {rows, plural, one {# row} other {# rows}} in a chain'
        : 'Clears {rows, plural, one {# row} other {# rows}}',
      { rows },
    );
  if (chains) return t('Blows up {blasted, plural, one {# cell} other {# cells}} in a chain', { blasted });
  return t(
    rows > 1
      ? 'Blows up {blasted, plural, one {# cell} other {# cells}} with {rows, plural, one {# full row} other {# full rows}}'
      : 'Blows up {blasted, plural, one {# cell} other {# cells}}',
    { blasted, rows },
  );
}

function stackInWords({ emptiesWell, holes }: Effect): string {
  if (emptiesWell) return t('Empties the well');
  if (holes === 0) return t('Leaves no holes');
  return holes > 0
    ? t('Leaves {holes, plural, =1 {a hole} other {# holes}}', { holes })
    : t('Opens up {holes, plural, =1 {a hole} other {# holes}}', { holes: -holes });
}

/** Each remark stands by itself, such as "Uses hold" and "Clears 2 rows". */
function remarksOn(effect: Effect): string[] {
  const { hold, toppedOut, spins, rows, stacked, fuses, surge } = effect;
  return [
    hold && t('Uses hold'),
    toppedOut && t('Ends the game'),
    spins && t('Spins into place'),
    rows > 0 && clearInWords(effect),
    stacked > 0 &&
      t('Saves {stacked, plural, one {# full row} other {# full rows}} for a bigger blast', { stacked }),
    fuses && t('Makes a big bomb'),
    surge > 0 && t('Sends a surge of {surge, plural, one {# row} other {# rows}}', { surge }),
    stackInWords(effect),
  ].filter((remark) => remark !== false);
}

export function describeMistake(
  rules: Ruleset,
  { input, played, better }: Mistake,
): Record<'played' | 'better', string[]> {
  const [mine, theirs] = [effectOf(rules, input, played), effectOf(rules, input, better)];
  const gains = theirs.spins || theirs.rows > 0 || theirs.stacked > 0 || theirs.fuses || theirs.holes < 0;
  const avoidsHarm = (mine.holes > 0 || mine.toppedOut) && theirs.holes <= 0;
  const remarks = { played: remarksOn(mine), better: remarksOn(theirs) };
  if ((gains || avoidsHarm) && remarks.played.join() !== remarks.better.join()) return remarks;
  // The better move pays off only a few pieces later.
  const later = t('Makes room for the next pieces');
  return { ...remarks, better: better.hold ? [t('Uses hold'), later] : [later] };
}
