// What must hold at every instant of any match. It is worked out here apart from the engine's own algorithms.
import type { MatchEvent } from '../../shared/engine/events';
import type { Input } from '../../shared/engine/inputs';
import { advance, createMatch, nextDeadline } from '../../shared/engine/match';
import type { Setup } from '../../shared/engine/setup';
import type { Match, Seat } from '../../shared/engine/state';
import { type Board, bombOf, cellAt, type Row, SIDES } from '../../shared/rules/board';
import { writeBoard } from '../../shared/rules/board-text';
import { cellsOf } from '../../shared/rules/piece';
import type { Gravity, Point, Ruleset } from '../../shared/rules/ruleset';
import { at, range } from '../../shared/util';
import { cellsLost, countCells, lockBound } from '../support/engine';

/** A cell is held by the floor, by a held cell under it, or by a held cell that it is joined to. */
function floats(board: Board, gravity: Gravity): boolean {
  const found: Point[] = [];
  const seen = new Set<number>();
  const hold = (x: number, y: number): void => {
    if (!cellAt(board, x, y) || seen.has(y * board.width + x)) return;
    seen.add(y * board.width + x);
    found.push([x, y]);
  };
  for (const x of range(0, board.width - 1)) hold(x, 0);
  for (const [x, y] of found)
    for (const [link, dx, dy] of SIDES)
      if (dy === 1 || gravity === 'sticky' || cellAt(board, x, y) & link) hold(x + dx, y + dy);
  return found.length < countCells(board);
}

/** One seat's round, as its events tell it. */
interface Ledger {
  /** Null when a stage has just been laid out. */
  cells: number | null;
  /** The last board that was checked. */
  board: Board | null;
  lowest: number;
  lowestAt: number;
}

const ledgerOf = (cells: number): Ledger => ({ cells, board: null, lowest: Infinity, lowestAt: 0 });

function book(ledger: Ledger, event: MatchEvent, { width, height, topOut }: Ruleset): void {
  if (event.kind === 'round') ledger.cells = 0;
  // Survival's garbage lifts the piece.
  if (event.kind === 'spawn' || event.kind === 'garbage') ledger.lowest = Infinity;
  if (event.kind === 'garbage') ledger.cells += event.rows * (width - 1);
  if (event.kind === 'award' && event.step) ledger.cells -= cellsLost(event.step);
  if (event.kind === 'stageClear') ledger.cells = null;
  if (event.kind === 'lock')
    ledger.cells += cellsOf(event.piece).filter(([, y]) => topOut !== 'overlap' || y < height).length;
}

function pieceFault({ setup: { rules }, time, phase }: Match, seat: Seat, ledger: Ledger): string | null {
  if (!seat.piece || seat.status !== 'playing' || phase !== 'playing') return null;
  const cells = cellsOf(seat.piece);
  if (cells.some(([x, y]) => x < 0 || x >= rules.width || y < 0)) return 'the piece is outside the well';
  if (rules.topOut !== 'overlap' && cells.some(([x, y]) => cellAt(seat.board, x, y)))
    return 'the piece overlaps';
  const lowest = Math.min(...cells.map(([, y]) => y));
  if (lowest < ledger.lowest) Object.assign(ledger, { lowest, lowestAt: time });
  return time - ledger.lowestAt > lockBound(rules, seat.progress.level) ? 'the piece does not lock' : null;
}

function boardFault(
  { setup: { rules } }: Match,
  { board, chain, status }: Seat,
  ledger: Ledger,
): string | null {
  // Under such rules the last piece covers other cells.
  if (board === ledger.board || (rules.topOut === 'overlap' && status === 'toppedOut')) return null;
  ledger.board = board;
  ledger.cells ??= countCells(board);
  // The rows of a step under way are booked already, but are still on the board.
  const step = chain && at(chain.steps, chain.index);
  if (countCells(board) !== ledger.cells + (step ? cellsLost(step) : 0)) return 'cells are not conserved';
  if (step) return rules.gravity !== 'naive' && floats(step.after, rules.gravity) ? 'cells will float' : null;
  const goes = ({ cells }: Row) => cells.every(Boolean) && (!rules.bombs || cells.some(bombOf));
  return status !== 'toppedOut' && board.rows.some(goes) ? 'a full row stays' : null;
}

/** Plays an instant at a time until the match ends or `until` µs, and throws at the first broken invariant. */
export function playChecked(
  setup: Setup,
  inputs: readonly Input[],
  until: number,
): { match: Match; events: MatchEvent[] } {
  const match = createMatch(setup);
  const events: MatchEvent[] = [];
  const ledgers = match.seats.map(({ board }) => ledgerOf(countCells(board)));
  for (let next = 0; match.phase !== 'over' && match.time < until;) {
    const now = Math.min(nextDeadline(match), inputs[next]?.time ?? until);
    const [first, booked] = [next, events.length];
    while (inputs[next]?.time === now) next++;
    advance(match, inputs.slice(first, next), now + 1, events);
    for (const event of events.slice(booked)) book(at(ledgers, event.seat), event, setup.rules);
    for (const seat of match.seats) {
      const ledger = at(ledgers, seat.index);
      const fault = pieceFault(match, seat, ledger) ?? boardFault(match, seat, ledger);
      if (fault) throw new Error(`At ${now} µs ${fault}:\n${writeBoard(seat.board).join('\n')}`);
    }
  }
  return { match, events };
}
