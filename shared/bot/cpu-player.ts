// Turns a CPU player's moves into ordinary button presses. It rechecks the piece before each press, so that
// gravity or a late answer from the search can spoil a plan but never the game.
import type { MatchEvent } from '../engine/events';
import { BUTTON, type Input } from '../engine/inputs';
import { advance } from '../engine/match';
import { fallSpeed } from '../engine/round-clock';
import type { Match, Seat } from '../engine/state';
import type { Piece } from '../rules/piece';
import { MS } from '../time';
import { at } from '../util';
import { type BotInput, botInputOf } from './bot-input';
import type { Tempo } from './cpu-levels';
import { pathForMoves, type PathLeg, simplestFirst, TAPS } from './pathfinding';
import type { Move } from './search';

/** Answers, now or later, with moves from best to worst. */
export type RequestMoves = (input: BotInput, seed: number, answer: (moves: readonly Move[]) => void) => void;

interface PiecePlan {
  /** Which piece of the match it is for. */
  readonly pieceKey: string;
  /** Null until the search has answered. */
  moves: readonly Move[] | null;
  /** The rest of the path, and where the piece must be for the path to stay valid. */
  legs: readonly PathLeg[];
  expected: Piece | null;
  /** Soft drop stays down until the piece is on this row. */
  sinkTo: number | null;
}

export interface CpuPlayer {
  readonly seat: number;
  readonly tempo: Tempo;
  readonly requestMoves: RequestMoves;
  /** When it next acts: a whole ms, in µs. */
  dueAt: number;
  plan: PiecePlan | null;
}

/** What to hold, and for how many ms before acting again. */
type Act = readonly [held: number, ms: number];

/** No soft drop takes less than this per row, so the CPU sees every row. */
const SOFT_DROP_POLL_MS = 4;
const IDLE_MS = 20;
const LONGEST_TAP_MS = 50;

export const createCpuPlayer = (seat: number, tempo: Tempo, requestMoves: RequestMoves): CpuPlayer => ({
  seat,
  tempo,
  requestMoves,
  dueAt: 0,
  plan: null,
});

const samePlace = (a: Piece, b: Piece | null): boolean => a.x === b?.x && a.y === b.y && a.turn === b.turn;

/** Under rules that run in frames, a press and its release must each last long enough for a frame to read it. */
function timing(
  { setup: { rules } }: Match,
  { pressInterval }: Tempo,
): { readonly down: number; readonly up: number } {
  const least = rules.sampling.kind === 'instant' ? 1 : Math.ceil(rules.sampling.frame / MS);
  const down = Math.max(least, Math.min(LONGEST_TAP_MS, pressInterval >> 1));
  return { down, up: Math.max(least, pressInterval - down) };
}

function press(
  { tempo }: CpuPlayer,
  plan: PiecePlan,
  match: Match,
  seat: Seat,
  piece: Piece,
  moves: readonly Move[],
): Act {
  const { rules } = match.setup;
  const { down } = timing(match, tempo);
  if (moves[0]?.hold && !seat.holdUsed) return [BUTTON.hold, down];
  if (!samePlace(piece, plan.expected)) {
    const fall = Math.round((tempo.pressInterval * MS) / fallSpeed(match, seat));
    const routes = simplestFirst(seat.board, { piece, spin: seat.spin }, TAPS, fall);
    plan.legs = pathForMoves(routes, moves)?.legs ?? [];
  }
  const [leg, ...rest] = plan.legs;
  if (!leg && rules.dropButton === 'drop') return [BUTTON.hard, down];
  plan.legs = rest;
  plan.expected = leg?.piece ?? null;
  const step = leg?.step;
  if (step === 'left' || step === 'right' || step === 'cw' || step === 'ccw') return [BUTTON[step], down];
  plan.sinkTo = leg?.piece.y ?? -Infinity;
  return [BUTTON.soft, SOFT_DROP_POLL_MS];
}

function act(cpu: CpuPlayer, match: Match): Act {
  const seat = at(match.seats, cpu.seat);
  const piece = match.phase === 'playing' && seat.status === 'playing' ? seat.piece : null;
  const pieceKey = `${match.round} ${seat.tally.pieces}`;
  const plan = cpu.plan?.pieceKey === pieceKey ? cpu.plan : null;
  if (plan && piece && plan.sinkTo !== null && piece.y > plan.sinkTo && seat.repeat.held)
    return [BUTTON.soft, SOFT_DROP_POLL_MS];
  if (plan) plan.sinkTo = null;
  if (!piece) return [0, IDLE_MS];
  if (!plan) {
    const fresh: PiecePlan = { pieceKey, moves: null, legs: [], expected: null, sinkTo: null };
    cpu.plan = fresh;
    const seed = match.setup.seed + 2 * seat.tally.pieces + seat.index;
    cpu.requestMoves(botInputOf(match.setup.rules, seat, piece), seed, (moves) => (fresh.moves = moves));
    return [0, Math.max(cpu.tempo.reaction, timing(match, cpu.tempo).up)];
  }
  if (seat.repeat.held) return [0, timing(match, cpu.tempo).up];
  return plan.moves ? press(cpu, plan, match, seat, piece, plan.moves) : [0, SOFT_DROP_POLL_MS];
}

/** Advances the match to each moment, up to `until`, at which a CPU player acts, and logs its presses. */
export function runBots(
  match: Match,
  cpus: readonly CpuPlayer[],
  until: number,
  log: Input[],
  events: MatchEvent[] | null = null,
): void {
  for (;;) {
    const due = Math.min(...cpus.map(({ dueAt }) => dueAt));
    const cpu = cpus.find(({ dueAt }) => dueAt === due);
    if (!cpu || due > until) return;
    const time = Math.max(match.time, due);
    advance(match, [], time, events);
    if (match.phase === 'over') return;
    const [held, ms] = act(cpu, match);
    cpu.dueAt = time + ms * MS;
    if (held === at(match.seats, cpu.seat).repeat.held) continue;
    const input = { time, seat: cpu.seat, held };
    log.push(input);
    advance(match, [input], time, events);
  }
}
