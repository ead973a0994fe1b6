// Takes attacks from their senders to their targets.
import { roll } from '../rules/random';
import { at } from '../util';
import type { MatchEvent } from './events';
import { rowsReceived } from './help';
import type { AttackInput } from './inputs';
import { emit, type Match, type SeatContext } from './state';
import { stepsBetween, targetOf } from './targeting';

export interface Attack {
  readonly from: number;
  readonly to: number;
  readonly rows: number;
}

/** Adds an attack to the garbage that waits for the seat. */
function receiveAttack(context: SeatContext, from: number, sent: number): void {
  const { match, seat } = context;
  const rows = rowsReceived(seat, sent);
  const readyAt = match.time + match.setup.rules.garbage.delay;
  seat.lastAttacker = from;
  if (rows > 0)
    seat.waiting = [...seat.waiting, { rows, hole: roll(seat.holeRandom, seat.board.width), readyAt }];
  emit(context, { kind: 'attacked', from, rows, spared: sent - rows });
}

export const isDeliveryLogged = ({ setup: { mode } }: Match): boolean =>
  mode.goal.kind === 'rounds' && mode.goal.delivery === 'logged';

export function receiveLoggedAttack(context: SeatContext, { from, rows }: AttackInput): void {
  const sender = context.match.seats[from];
  if (!sender || !isDeliveryLogged(context.match)) return;
  sender.lastTarget = context.seat.index;
  receiveAttack(context, from, rows);
}

/** Every target is chosen before any attack arrives, and a seat gets them from its nearest attacker first. */
export function deliverAttacks(match: Match, events: MatchEvent[] | null): void {
  const attacks: Attack[] = [];
  for (const sender of match.seats) {
    for (const rows of isDeliveryLogged(match) ? [] : sender.outgoing) {
      const target = targetOf(match, sender);
      if (!target) break;
      sender.lastTarget = target.index;
      attacks.push({ from: sender.index, to: target.index, rows });
    }
    sender.outgoing = [];
  }
  const distance = ({ from, to }: Attack): number => stepsBetween(match.seats.length, from, to);
  for (const { from, to, rows } of attacks.sort((a, b) => distance(a) - distance(b)))
    receiveAttack({ match, seat: at(match.seats, to), events }, from, rows);
}
