// Whom a seat attacks. Every choice is counted round the table from the sender, so no seat gains by its index.
import { at } from '../util';
import { rowsWaiting } from './garbage';
import type { Setup } from './setup';
import type { Match, Seat } from './state';

/** How many steps round a table of `count` seats lead from one seat to another: 1 to `count`. */
export const stepsBetween = (count: number, from: number, to: number): number =>
  ((to - from + count - 1) % count) + 1;

/** What a seat's `lastTarget` starts as. Team-mates who sit together begin with different opponents. */
export function firstLastTarget({ seats }: Setup, index: number): number {
  const following = seats.map((_, step) => (index + 1 + step) % seats.length);
  const opponents = following.filter((other) => at(seats, other).team !== at(seats, index).team);
  const mates = following.findIndex((other) => opponents.includes(other));
  return mates > 0 ? at(opponents, (mates - 1) % opponents.length) : index;
}

/** The stack's height once all the garbage that waits has risen. */
export const heightToCome = (seat: Seat): number => seat.board.rows.length + rowsWaiting(seat);

/** The living opponent that the seat's next attack would go to. */
export function targetOf({ setup, seats }: Match, sender: Seat): Seat | undefined {
  const { goal } = setup.mode;
  if (goal.kind !== 'rounds') return undefined;
  const turn = ({ index }: Seat): number => stepsBetween(seats.length, sender.lastTarget, index);
  const inTurn = seats
    .filter(({ team, status }) => team !== sender.team && status === 'playing')
    .sort((a, b) => turn(a) - turn(b));
  switch (goal.targeting) {
    case 'turns':
      return inTurn[0];
    case 'attacker':
      return inTurn.find(({ index }) => index === sender.lastAttacker) ?? inTurn[0];
    case 'lowest':
      return inTurn.sort((a, b) => heightToCome(a) - heightToCome(b))[0];
  }
}
