// Goes back over a finished game.
import type { MatchEvent } from '../engine/events';
import type { Input } from '../engine/inputs';
import { advance, createMatch, nextDeadline } from '../engine/match';
import type { Setup } from '../engine/setup';
import type { Match } from '../engine/state';
import type { Ruleset } from '../rules/ruleset';
import { at } from '../util';
import { watchFinesse } from './finesse';
import { placementOf } from './forms';
import { judgementOf, TOP_LEVEL } from './levels';
import { think, type Judgement, type Move } from './search';
import { sightOf, type Sight } from './sight';

export interface Played {
  readonly setup: Setup;
  readonly inputs: readonly Input[];
  readonly end: number;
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

/** Tells of the seat's events one instant at a time. The first is a spawn that the new match has already made. */
function replay({ setup, inputs, end, seat }: Played, hear: (event: MatchEvent, match: Match) => void): void {
  const match = createMatch(setup);
  const { piece, board, progress } = at(match.seats, seat);
  if (piece) hear({ kind: 'spawn', time: 0, seat, piece, board, level: progress.level }, match);
  for (let next = 0; match.phase !== 'over' && (match.time < end || next < inputs.length);) {
    const limit = Math.min(end, nextDeadline(match) + 1);
    const input = inputs[next];
    const due = input && input.time <= limit ? [input] : [];
    const events: MatchEvent[] = [];
    next += due.length;
    advance(match, due, due[0]?.time ?? limit, events);
    for (const event of events) if (event.seat === seat) hear(event, match);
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
