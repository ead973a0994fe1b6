// The figures beside a well. They are written straight into the page, which keeps Preact out of the frame loop.
import type { VNode } from 'preact';
import { rowsToDig } from '../../../shared/engine/garbage';
import type { Match, Seat } from '../../../shared/engine/state';
import { MS } from '../../../shared/engine/time';
import { formatFraction, formatSeconds, thousands } from '../format';
import type { Pace } from './pace';

function clock({ time, phase, setup }: Match): string[] {
  const { timeLimit } = setup.mode;
  const ms = Math.floor((timeLimit > 0 ? timeLimit - time : time) / MS);
  return [formatSeconds(ms), formatFraction(ms, phase === 'over' ? 3 : 1)];
}

/** Thousands go in spans that CSS separates, so that the text itself stays a plain number. */
const STATS: Readonly<Record<string, (match: Match, seat: Seat) => string[]>> = {
  score: (_, { tally }) => thousands(tally.score),
  lines: (_, { tally }) => thousands(tally.lines),
  pieces: (_, { tally }) => thousands(tally.pieces),
  level: (_, { progress }) => thousands(progress.level),
  goal: (_, { progress }) => thousands(progress.goal),
  dig: (_, seat) => thousands(rowsToDig(seat)),
  sent: (_, { tally }) => thousands(tally.attack),
  time: clock,
};

interface StatProps {
  readonly name: string;
  readonly label: string;
  /** The goal that it counts towards; 0 for none. */
  readonly of?: number;
}

/** A place for a figure, which `writeStats` fills. */
export function Stat({ name, label, of }: StatProps): VNode {
  return (
    <div class={`stat ${name}`}>
      <div class="caption">{label}</div>
      <span data-stat={name} />
      {of ? <span class="of"> / {of}</span> : null}
    </div>
  );
}

export function writeStats(root: HTMLElement, match: Match, seat: Seat): void {
  for (const element of root.querySelectorAll<HTMLElement>('[data-stat]')) {
    const parts = STATS[element.dataset.stat ?? '']?.(match, seat) ?? [];
    if (element.textContent === parts.join('')) continue;
    while (element.children.length > parts.length) element.lastChild?.remove();
    parts.forEach((text, index) => {
      const span = element.children[index] ?? element.appendChild(document.createElement('span'));
      if (span.textContent !== text) span.textContent = text;
    });
  }
}

export function writePace(root: HTMLElement, pace: Pace | null): void {
  const element = root.querySelector('.pace');
  if (!element || !pace || element.textContent === pace.text) return;
  element.textContent = pace.text;
  element.classList.toggle('ahead', pace.ahead);
}
