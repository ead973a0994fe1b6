// Goes back over a finished game.
import type { MatchEvent } from '../engine/events';
import { createMatch, nextDeadline } from '../engine/match';
import { hasMore, playNext, type Recording } from '../engine/recording';
import { spawnAsItStands } from '../engine/spawn';
import type { Match } from '../engine/state';
import type { Ruleset } from '../rules/ruleset';
import { at } from '../util';
import { watchFinesse } from './finesse';
import { placementOf } from './piece-masks';
import { judgementOf, TOP_LEVEL } from './cpu-levels';
import { think, type Judgement, type Move } from './search';
import { sightOf, type Sight } from './bot-input';

/** One seat's part in a game. */
export interface Played extends Recording {
  readonly seat: number;
}

interface Turn {
  /** From 1. */
  readonly number: number;
  readonly time: number;
  readonly sight: Sight;
  /** Every piece dealt so far, in view or not. */
  readonly queue: readonly number[];
  readonly played: Move;
}

export interface Mistake extends Turn {
  readonly better: Move;
  readonly cost: number;
}

const MISTAKES = 5;
/** Only this many of the last pieces are looked at, quickly; the worst of them are then looked at closely. */
const MOST_TURNS = 1000;
const QUICK_NODES = 1200;
const SUSPECTS = 15;
/** About half of what a hole costs. Less is a matter of taste. */
const LEAST_COST = 4;

/** Tells of the seat's events one instant at a time. */
function replay(game: Played, hear: (event: MatchEvent, match: Match) => void): void {
  const match = createMatch(game.setup);
  const cursor = { match, played: 0 };
  const first = spawnAsItStands(match, at(match.seats, game.seat));
  if (first) hear(first, match);
  while (hasMore(game, cursor)) {
    const events: MatchEvent[] = [];
    playNext(game, cursor, nextDeadline(match) + 1, events);
    for (const event of events) if (event.seat === game.seat) hear(event, match);
  }
}

export function countFaults(game: Played): number {
  const finesse = watchFinesse(game.setup.rules);
  let faults = 0;
  replay(game, (event) => (faults += finesse(event) ? 1 : 0));
  return faults;
}

function turnsOf(game: Played): Turn[] {
  const { rules } = game.setup;
  const turns: Turn[] = [];
  let open: Omit<Turn, 'played'> | null = null;
  replay(game, (event, match) => {
    const seat = at(match.seats, game.seat);
    if (event.kind === 'round') open = null;
    if (event.kind === 'spawn')
      open ??= {
        number: turns.length + 1,
        time: event.time,
        sight: sightOf(rules, seat, event.piece),
        queue: seat.queue,
      };
    if (event.kind !== 'lock' || !open) return;
    const shape = rules.shapes.indexOf(event.piece.shape);
    const played = {
      hold: shape !== open.sight.piece.shape,
      shape,
      placement: placementOf(event.piece, event.spin),
    };
    turns.push({ ...open, played });
    open = null;
  });
  return turns;
}

function judged(rules: Ruleset, turn: Turn, judgement: Judgement): Mistake[] {
  const [best] = think(rules, turn.sight, judgement);
  if (!best || (best.shape === turn.played.shape && best.placement === turn.played.placement)) return [];
  const [played] = think(rules, turn.sight, judgement, 0, turn.played);
  if (!played) return [];
  const { hold, shape, placement } = best;
  // A move that cannot go as deep has lost the game.
  const cost = played.depth < best.depth ? Number.MAX_SAFE_INTEGER : best.value - played.value;
  return cost >= LEAST_COST ? [{ ...turn, better: { hold, shape, placement }, cost }] : [];
}

/** The placements that cost most, in the order played. No two are neighbours, which would be one mistake twice. */
export function review(game: Played): Mistake[] {
  const { rules, mode } = game.setup;
  const judgement = judgementOf(rules, TOP_LEVEL, mode.rankedBy !== 'time');
  const worst = (turns: readonly Turn[], nodes: number, most: number): Mistake[] =>
    turns
      .flatMap((turn) => judged(rules, turn, { ...judgement, nodes }))
      .sort((a, b) => b.cost - a.cost)
      .reduce<Mistake[]>(
        (kept, each) =>
          kept.some(({ number }) => Math.abs(number - each.number) < 2) ? kept : [...kept, each],
        [],
      )
      .slice(0, most);
  // Once the stack is at the top, nothing would have helped much, and every move looks costly.
  const hopeful = turnsOf(game).filter(({ sight }) => sight.board.rows.length <= rules.height * 0.75);
  const suspects = worst(hopeful.slice(-MOST_TURNS), QUICK_NODES, SUSPECTS);
  return worst(suspects, judgement.nodes, MISTAKES).sort((a, b) => a.number - b.number);
}
