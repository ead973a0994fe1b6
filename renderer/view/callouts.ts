import type { EventBody } from '../../shared/engine/events';
import type { ClearStep } from '../../shared/rules/clears';
import { gradeName } from '../../shared/rules/grades';
import type { Ruleset, Shape } from '../../shared/rules/ruleset';
import type { Award } from '../../shared/rules/scoring';
import type { Spin } from '../../shared/rules/spins';
import { QUAD } from '../../shared/rules/streak';
import { FEW_PIECES } from './stage-warning';

const CLEARS = ['', 'Single', 'Double', 'Triple', 'Quad'];

/** A line of praise; the loud ones are larger. */
export interface Callout {
  readonly text: string;
  readonly loud: boolean;
}

type Line = readonly [text: string | false, loud: boolean];

export const countBombs = (count: number): string => (count === 1 ? '1 bomb' : `${count} bombs`);

function blastLines({ rows, blasts }: ClearStep): Line[] {
  const big = blasts.filter((blast) => blast.big).length;
  return [
    [big > 0 && (big > 1 ? `${big} big bombs` : 'Big bomb'), true],
    [rows.length > 1 && `${rows.length}-row blast`, big === 0],
    [blasts.length > 1 && countBombs(blasts.length), false],
  ];
}

/** Only a piece that can make a full spin has its others called mini. A mirrored pentomino's name is a small letter. */
const spinName = (spin: Spin, shape: Shape | null): string =>
  `${spin === 'mini' && shape?.spins ? 'Mini ' : ''}${shape?.name.toUpperCase() ?? ''}-spin`;

/** `shape` is that of the piece that locked. */
function awardLines(award: Award, step: ClearStep | null, shape: Shape | null): Line[] {
  const { rows, spin, combo, backToBack, allClear, surge } = award;
  const blasted = step && step.blasts.length > 0;
  const clear = blasted ? '' : (CLEARS[rows] ?? `${rows} rows`);
  const name =
    spin === 'none' ? rows >= QUAD && clear : `${spinName(spin, shape)} ${clear.toLowerCase()}`.trim();
  return [
    [backToBack && 'Back to back', false],
    [name, true],
    ...(blasted ? blastLines(step) : []),
    [surge > 0 && `Surge +${surge}`, true],
    [allClear && 'All clear', true],
    [combo > 1 && `Combo ×${combo}`, false],
  ];
}

/** For one seat's events, in order. `piecesLeft` is what its stage has left after them. Chains have a counter of their own. */
export function calloutsFor(
  { grades }: Ruleset,
  events: readonly EventBody[],
  piecesLeft: number | null = null,
): Callout[] {
  let shape: Shape | null = null;
  const lines = events.flatMap((event): Line[] => {
    switch (event.kind) {
      case 'lock':
        shape = event.piece.shape;
        return [[piecesLeft === FEW_PIECES && `Only ${piecesLeft} left`, true]];
      case 'award':
        return awardLines(event.award, event.step, shape);
      case 'fuse':
        return [['Fused', true]];
      case 'level':
        return [[`Level ${event.level}`, false]];
      case 'grade':
        return [[grades !== null && `Grade ${gradeName(grades, event.grade)}`, true]];
      default:
        return [];
    }
  });
  return lines.flatMap(([text, loud]) => (text ? [{ text, loud }] : []));
}

/** New elements start CSS's animation afresh, which also fades them out. */
export function writeCallouts(element: Element, callouts: readonly Callout[]): void {
  const lines = callouts.map(({ text, loud }) =>
    Object.assign(document.createElement(loud ? 'b' : 'span'), { textContent: text }),
  );
  element.replaceChildren(...lines);
}
