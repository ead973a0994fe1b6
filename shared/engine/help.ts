// A seat's level of help. Gentle keeps the first level's speed, doubles the waits and halves the garbage received.
// Tough starts each round with garbage.
import type { Ruleset } from '../rules/ruleset';
import type { SeatSetup } from './setup';
import type { Seat } from './state';

export type Help = 'tough' | 'none' | 'gentle';

export const startingHelp = ({ gentle, handicap }: Pick<SeatSetup, 'gentle' | 'handicap'>): Help =>
  gentle ? 'gentle' : handicap > 0 ? 'tough' : 'none';

export const isGentleSolo = (seats: readonly Pick<SeatSetup, 'gentle'>[]): boolean =>
  seats.length === 1 && seats.every(({ gentle }) => gentle);

export const moreHelp = (help: Help): Help => (help === 'tough' ? 'none' : 'gentle');

/** The level that sets how fast the seat's pieces fall. */
export const speedLevel = (rules: Ruleset, { help, progress }: Seat): number =>
  help === 'gentle' ? rules.firstLevel : progress.level;

/** A lock delay, or the time until Survival's next row, as it is for a seat with this help. */
export const helpedWait = (help: Help, wait: number): number => (help === 'gentle' ? 2 * wait : wait);

/** How many rows of an attack reach the seat. Half a row is carried over to the next attack. */
export function rowsReceived(seat: Seat, rows: number): number {
  if (seat.help !== 'gentle') return rows;
  const halves = rows + seat.halfRows;
  seat.halfRows = halves % 2;
  return halves >> 1;
}
