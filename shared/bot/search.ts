// A beam search over the pieces in view. It counts nodes, not time, so that it always gives the same answer.
import { countGarbageRows } from '../rules/board';
import { shapeAt } from '../rules/dealt-shapes';
import { blocksOut } from '../rules/lock';
import type { Piece } from '../rules/piece';
import { roll, seeded } from '../rules/random';
import type { Ruleset } from '../rules/ruleset';
import { raisedToFit } from '../rules/spawn-position';
import { type BotInput, expectedEntry } from './bot-input';
import { placementsOf } from './move-generator';
import {
  createMoveScorer,
  GAME_OVER_VALUE,
  isDrop,
  type MoveScorer,
  type SearchState,
  stateAfter,
} from './move-score';
import type { Movement } from './movement';
import { pieceAt, type Placement } from './piece-masks';
import { mapWeights, type Weights } from './weights';

export interface SearchOptions {
  readonly weights: Weights;
  /** What cautious weights move towards under pressure. */
  readonly defence: Weights;
  readonly nodes: number;
  /** How many of the previews it looks at. */
  readonly previews: number;
  readonly holds: boolean;
  /** Whether it slides and spins pieces under others. */
  readonly tucks: boolean;
  /** The most by which it misjudges a move. */
  readonly noise: number;
}

export interface Move {
  /** Whether hold comes first. */
  readonly hold: boolean;
  readonly shape: number;
  readonly placement: Placement;
}

export interface RankedMove extends Move {
  /** How many pieces deep the move stayed in the beam, and its value at that depth. */
  depth: number;
  value: number;
}

interface Node {
  readonly state: SearchState;
  /** The index of the next piece in view. */
  readonly next: number;
  readonly hold: number | null;
  readonly first: RankedMove | null;
}

/** A node that has been valued. Only those that stay in the beam get a board. */
interface Child extends Omit<Node, 'state'> {
  readonly parent: SearchState;
  readonly shape: number;
  readonly placement: Placement;
  readonly reward: number;
  readonly value: number;
  readonly key: number;
  /** Whether it meets the goal, so that no more pieces are needed. */
  readonly done: boolean;
}

/** Held in place of a piece that is not yet in view. */
const UNSEEN = -1;
/** No piece has fewer placements than this, which bounds how many nodes a budget can expand. */
const FEWEST_PLACEMENTS = 16;
const CALM_SHARE = 0.5;

interface SearchContext {
  readonly rules: Ruleset;
  readonly options: SearchOptions;
  readonly scorer: MoveScorer;
  readonly input: BotInput;
  readonly shapes: readonly number[];
  /** By shape number, for the shapes in view. */
  readonly entries: ReadonlyMap<number, Piece>;
  readonly rankedMoves: RankedMove[];
  readonly misjudge: () => number;
  /** The only first move to consider. */
  readonly only: Move | undefined;
}

/** The piece to place, the next index and the hold after it, without hold and then with. */
function holdChoices(
  { rules, options, input, shapes }: SearchContext,
  { next, hold, first }: Node,
): [boolean, number, number, number | null][] {
  const current = shapes[next] ?? UNSEEN;
  const swapped = hold ?? shapes[next + 1] ?? UNSEEN;
  const mayHold = rules.hold && options.holds && (first !== null || !input.holdUsed) && swapped !== current;
  const choices: [boolean, number, number, number | null][] = [[false, current, next + 1, hold]];
  if (mayHold) choices.push([true, swapped, next + (hold === null ? 2 : 1), current]);
  return choices.filter(([, shape]) => shape !== UNSEEN);
}

/** Where a piece enters a position, or null if that ends the game. */
function entryInto(
  { rules, entries }: SearchContext,
  { board, streak }: SearchState,
  shape: number,
): Piece | null {
  const entry = entries.get(shape);
  const piece = entry && rules.entry.raises && streak.combo > 0 ? raisedToFit(board, entry) : entry;
  return piece && !blocksOut(rules, board, piece) ? piece : null;
}

/** Values each move from a node, adding those above `floor` to `children`. */
function expand(context: SearchContext, node: Node, floor: number, children: Child[]): void {
  const { rules, scorer, input, only } = context;
  const parent = node.state;
  const { board } = parent;
  const due = context.shapes[node.next] ?? UNSEEN;
  if (node.first && due !== UNSEEN && !entryInto(context, parent, due)) return;
  const movement: Movement =
    node.first || !input.entered ? input.movement : { ...input.movement, initialTurn: false };
  for (const [held, shape, next, hold] of holdChoices(context, node)) {
    const piece =
      node.first || held
        ? entryInto(context, parent, shape)
        : { ...input.piece, shape: shapeAt(rules, shape) };
    if (!piece) continue;
    const forced = only && !node.first && (only.shape === shape ? [only.placement] : []);
    for (const placement of forced || placementsOf(board, piece, movement)) {
      if (!context.options.tucks && !isDrop(board, piece.shape, placement)) continue;
      const score = scorer.move(parent, piece.shape, placement);
      const error = node.first ? 0 : context.misjudge();
      const reward = parent.reward + score.reward + error;
      const value = reward + score.worth;
      let { first } = node;
      if (!first) context.rankedMoves.push((first = { hold: held, shape, placement, depth: 0, value }));
      if (value <= floor) continue;
      const key = score.hash ^ Math.imul(16 * (hold ?? -2) + next, 0x9e3779b1);
      children.push({ parent, shape, placement, reward, value, key, done: score.done, next, hold, first });
    }
  }
}

/** The best `most` that lead to different positions, best first. */
function trimmed(children: Child[], most: number): Child[] {
  const seen = new Set<number>();
  const kept: Child[] = [];
  for (const child of children.sort((a, b) => b.value - a.value)) {
    if (kept.length < most && !seen.has(child.key)) kept.push(child);
    seen.add(child.key);
  }
  return kept;
}

function nodeOf(
  { rules }: SearchContext,
  { parent, shape, placement, reward, next, hold, first }: Child,
): Node {
  const piece = pieceAt(shapeAt(rules, shape), placement);
  return { state: stateAfter(rules, parent, piece, placement, reward), next, hold, first };
}

/** Pressure is garbage, risen or waiting, and rows of the stack above its calm share of the well. */
function weightsUnderPressure(
  { height }: Ruleset,
  { board, threat }: BotInput,
  { weights, defence }: SearchOptions,
): Weights {
  const pressure = countGarbageRows(board) + threat + Math.max(0, board.rows.length - CALM_SHARE * height);
  const share = Math.min(1, weights.caution * pressure);
  return share > 0 ? mapWeights(weights, (value, key) => value + share * (defence[key] - value)) : weights;
}

/** Every first move, best first. `seed` decides its misjudgements. */
export function search(
  rules: Ruleset,
  input: BotInput,
  options: SearchOptions,
  seed = 0,
  only?: Move,
): RankedMove[] {
  const random = seeded(seed, 0);
  const { noise, nodes } = options;
  const context: SearchContext = {
    rules,
    input,
    options,
    only,
    scorer: createMoveScorer(
      rules,
      weightsUnderPressure(rules, input, options),
      options.tucks,
      input.movement,
    ),
    shapes: [input.piece.shape, ...input.previews.slice(0, options.previews)],
    entries: new Map(
      [input.piece.shape, input.hold ?? 0, ...input.previews].map((shape) => [
        shape,
        expectedEntry(rules, shape),
      ]),
    ),
    rankedMoves: [],
    misjudge: () => (noise * (roll(random, 2001) - 1000)) / 1000,
  };
  const { scorer, shapes, rankedMoves } = context;
  const state = { board: input.board, streak: input.streak, threat: input.threat, reward: 0 };
  const width = Math.ceil(nodes / shapes.length / FEWEST_PLACEMENTS);
  let beam: Child[] = [];
  expand(context, { state, next: 0, hold: input.hold, first: null }, GAME_OVER_VALUE, beam);
  beam = trimmed(beam, width);

  for (let depth = 1; depth < shapes.length && beam.length > 0; depth++) {
    const limit = scorer.spent() + (nodes - scorer.spent()) / (shapes.length - depth);
    let children: Child[] = [];
    let floor = GAME_OVER_VALUE;
    for (const child of beam) {
      if (child.done) children.push({ ...child, value: child.value + options.weights.emptyWell });
      else expand(context, nodeOf(context, child), floor, children);
      if (children.length > 3 * width) {
        children = trimmed(children, width);
        floor = children[width - 1]?.value ?? floor;
      }
      if (scorer.spent() >= limit && children.length > 0) break;
    }
    beam = trimmed(children, width);
    for (const { first, value } of beam)
      if (first && first.depth < depth) Object.assign(first, { depth, value });
  }
  return rankedMoves.sort((a, b) => b.depth - a.depth || b.value - a.value);
}
