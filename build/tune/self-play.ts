// Games for tuning. They run on the real engine, but place each piece directly, which saves time.
import { botInputOf } from '../../shared/bot/bot-input';
import { levelAt, TOP_LEVEL } from '../../shared/bot/cpu-levels';
import { pieceAt, spinIn } from '../../shared/bot/piece-masks';
import { search, type SearchOptions } from '../../shared/bot/search';
import { lock, skipWaiting } from '../../shared/engine/lock-and-clear';
import { createMatch } from '../../shared/engine/match';
import { type Mode, seatSetup } from '../../shared/engine/setup';
import { hold } from '../../shared/engine/spawn';
import { shapeAt } from '../../shared/rules/dealt-shapes';
import { roll } from '../../shared/rules/random';
import type { Ruleset } from '../../shared/rules/ruleset';
import { at } from '../../shared/util';

export interface SelfPlayResult {
  /** The garbage that each piece earned. */
  readonly attacks: readonly number[];
  readonly topOuts: number;
  /** Steps of chains after the first. */
  readonly links: number;
  readonly stages: number;
}

/** Plays one piece for each of `incoming`, the garbage that arrives with it. A top-out starts a new well. */
export function selfPlay(
  rules: Ruleset,
  mode: Mode,
  options: SearchOptions,
  seed: number,
  incoming: readonly number[],
): SelfPlayResult {
  const seats = (mode.goal.kind === 'rounds' ? [0, 1] : [0]).map((team) => seatSetup({ team }));
  const setup = { rules, mode, seed, seats };
  let match = createMatch(setup);
  let [topOuts, links, stages] = [0, 0, 0];
  const attacks = incoming.map((rows) => {
    const seat = at(match.seats, 0);
    const context = { match, seat, events: null };
    const before = { ...seat.tally };
    if (rows > 0)
      seat.waiting = [...seat.waiting, { rows, hole: roll(seat.holeRandom, rules.width), readyAt: 0 }];
    const [move] = seat.piece
      ? search(rules, botInputOf(match, seat, seat.piece, levelAt(TOP_LEVEL)), options)
      : [];
    if (move) {
      if (move.hold) hold(context);
      seat.piece = pieceAt(shapeAt(rules, move.shape), move.placement);
      seat.spin = spinIn(move.placement);
      lock(context);
      links += (seat.chain?.steps.length ?? 1) - 1;
      skipWaiting(context);
      seat.outgoing = [];
    }
    if (!move || seat.status !== 'playing') match = createMatch({ ...setup, seed: seed + 1000 * ++topOuts });
    stages += seat.tally.stages - before.stages;
    return seat.tally.attack - before.attack;
  });
  return { attacks, topOuts, links, stages };
}
