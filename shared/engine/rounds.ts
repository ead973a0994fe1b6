// What concerns all seats at once. The referee acts last in an instant, so no seat gains by going first.
import { NEVER, SECOND } from '../time';
import { at } from '../util';
import type { MatchEvent } from './events';
import { deliverAttacks, maxStartingRows, raiseMessyRows, refillDig } from './garbage';
import { finish } from './lock-and-clear';
import { newSeat } from './new-seat';
import { spawn } from './spawn';
import { emit, type Match } from './state';

/** The pause between rounds. */
export const INTERVAL = 4 * SECOND;

export function startRound(match: Match, events: MatchEvent[] | null): void {
  const { setup } = match;
  match.phase = 'playing';
  match.seats = setup.seats.map((_, index) => newSeat(setup, index, match.round, match.seats[index]));
  for (const seat of match.seats) {
    const context = { match, seat, events };
    emit(context, { kind: 'round' });
    raiseMessyRows(
      context,
      Math.min(at(setup.seats, seat.index).handicap, maxStartingRows(setup.rules.height)),
    );
    refillDig(context);
    spawn(context);
  }
}

export function roundDeadline(match: Match): number {
  if (match.phase === 'interval') return match.roundAt;
  for (const seat of match.seats)
    if (seat.status !== 'playing' || seat.outgoing.length > 0) return match.time;
  return match.setup.mode.timeLimit || NEVER;
}

function endRound(match: Match): void {
  const winner = match.seats.find(({ status }) => status === 'playing')?.index ?? null;
  match.roundWinner = winner;
  match.wins = match.wins.map((wins, seat) => (seat === winner ? wins + 1 : wins));
  if (match.wins.every((wins) => wins < match.setup.mode.rounds)) {
    match.phase = 'interval';
    match.round++;
    match.roundAt = match.time + INTERVAL;
  } else match.phase = 'over';
}

export function updateRound(match: Match, events: MatchEvent[] | null): void {
  if (match.phase === 'interval') {
    startRound(match, events);
    return;
  }
  const { timeLimit } = match.setup.mode;
  deliverAttacks(match);
  if (timeLimit > 0 && match.time >= timeLimit) {
    for (const seat of match.seats) if (seat.status === 'playing') finish({ match, seat, events });
    match.phase = 'over';
  } else if (match.seats.some(({ status }) => status !== 'playing')) endRound(match);
}
