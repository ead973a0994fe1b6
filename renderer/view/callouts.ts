import type { EventBody } from '../../shared/engine/events';
import { QUAD } from '../../shared/rules/streak';

const CLEARS = ['', 'Single', 'Double', 'Triple', 'Quad'];

/** A line of praise; the loud ones are larger. */
export interface Callout {
  readonly text: string;
  readonly loud: boolean;
}

/** Chains have a counter of their own. */
export function calloutsFor(event: EventBody): Callout[] {
  if (event.kind === 'level') return [{ text: `Level ${event.level}`, loud: false }];
  if (event.kind !== 'award') return [];
  const { rows, spin, combo, backToBack, allClear } = event.award;
  const clear = CLEARS[rows] ?? `${rows} rows`;
  const name =
    spin === 'none'
      ? rows >= QUAD && clear
      : `${spin === 'mini' ? 'Mini ' : ''}T-spin ${clear.toLowerCase()}`.trim();
  const lines = [
    [backToBack && 'Back to back', false],
    [name, true],
    [allClear && 'All clear', true],
    [combo > 1 && `Combo ×${combo}`, false],
  ] as const;
  return lines.flatMap(([text, loud]) => (text ? [{ text, loud }] : []));
}

/** New elements start CSS's animation afresh, which also fades them out. */
export function writeCallouts(element: Element, callouts: readonly Callout[]): void {
  const lines = callouts.map(({ text, loud }) =>
    Object.assign(document.createElement(loud ? 'b' : 'span'), { textContent: text }),
  );
  element.replaceChildren(...lines);
}
