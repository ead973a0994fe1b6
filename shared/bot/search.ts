// A beam search over the pieces in view. It counts nodes, not time, so that it always gives the same answer.
import { enteringPiece } from '../rules/spawn-position';
import { blocksOut } from '../rules/lock';
import type { Piece } from '../rules/piece';
import { roll, seeded } from '../rules/random';
import type { Ruleset } from '../rules/ruleset';
import { at } from '../util';
import { pieceAt, type Placement } from './piece-masks';
import { createJudge, DOOMED, isDrop, standingAfter, type Judge, type Standing } from './move-score';
import { placementsOf } from './move-generator';
import type { Sight } from './bot-input';
import type { Weights } from './weights';

export interface Judgement {
  readonly weights: Weights;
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

export interface Verdict extends Move {
  /** How many pieces deep it was still in the running, and what it was worth there. */
  depth: number;
  value: number;
}

interface Node {
  readonly standing: Standing;
  /** The index of the next piece in view. */
  readonly next: number;
  readonly hold: number | null;
  readonly first: Verdict | null;
}

/** A node that has been valued. Only those that stay in the beam get a board. */
interface Child extends Omit<Node, 'standing'> {
  readonly parent: Standing;
  readonly shape: number;
  readonly placement: Placement;
  readonly reward: number;
  readonly value: number;
  readonly key: number;
}

/** Held in place of a piece that is not yet in view. */
const UNSEEN = -1;
/** No piece has fewer placements than this, which bounds how many nodes a budget can expand. */
const FEWEST_PLACEMENTS = 16;

interface Search {
  readonly rules: Ruleset;
  readonly judgement: Judgement;
  readonly judge: Judge;
  readonly sight: Sight;
  readonly shapes: readonly number[];
  readonly entries: readonly Piece[];
  readonly verdicts: Verdict[];
  readonly misjudge: () => number;
  /** The only first move to consider. */
  readonly only: Move | undefined;
}

/** The piece to place, the next index and the hold after it, without hold and then with. */
function optionsOf(
  { rules, judgement, sight, shapes }: Search,
  { next, hold, first }: Node,
): [boolean, number, number, number | null][] {
  const current = shapes[next] ?? UNSEEN;
  const swapped = hold ?? shapes[next + 1] ?? UNSEEN;
  const mayHold = rules.hold && judgement.holds && (first !== null || !sight.holdUsed) && swapped !== current;
  const options: [boolean, number, number, number | null][] = [[false, current, next + 1, hold]];
  if (mayHold) options.push([true, swapped, next + (hold === null ? 2 : 1), current]);
  return options.filter(([, shape]) => shape !== UNSEEN);
}

/** Values each move from a node, adding those above `floor` to `children`. */
function expand(search: Search, node: Node, floor: number, children: Child[]): void {
  const { rules, judge, sight, entries, only } = search;
  const parent = node.standing;
  const { board } = parent;
  const due = entries[search.shapes[node.next] ?? UNSEEN];
  if (node.first && due && blocksOut(rules, board, due)) return;
  for (const [held, shape, next, hold] of optionsOf(search, node)) {
    const entry = at(entries, shape);
    const piece = node.first || held ? entry : { ...sight.piece, shape: entry.shape };
    const forced = only && !node.first && (only.shape === shape ? [only.placement] : []);
    for (const placement of forced || placementsOf(board, piece)) {
      if (!search.judgement.tucks && !isDrop(board, piece.shape, placement)) continue;
      const judged = judge.move(parent, piece.shape, placement);
      const error = node.first ? 0 : search.misjudge();
      const reward = parent.reward + judged.reward + error;
      const value = reward + judged.worth;
      let { first } = node;
      if (!first) search.verdicts.push((first = { hold: held, shape, placement, depth: 0, value }));
      if (value <= floor) continue;
      const key = judged.hash ^ Math.imul((hold ?? 64) + 128 * next, 0x9e3779b1);
      children.push({ parent, shape, placement, reward, value, key, next, hold, first });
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

function nodeOf({ rules }: Search, { parent, shape, placement, reward, next, hold, first }: Child): Node {
  const piece = pieceAt(at(rules.shapes, shape), placement);
  return { standing: standingAfter(rules, parent, piece, placement, reward), next, hold, first };
}

/** Every first move, best first. `seed` decides its misjudgements. */
export function think(rules: Ruleset, sight: Sight, judgement: Judgement, seed = 0, only?: Move): Verdict[] {
  const random = seeded(seed, 0);
  const { noise, nodes } = judgement;
  const search: Search = {
    rules,
    sight,
    judgement,
    only,
    judge: createJudge(rules, judgement.weights, judgement.tucks),
    shapes: [sight.piece.shape, ...sight.previews.slice(0, judgement.previews)],
    entries: rules.shapes.map((shape) => enteringPiece(rules, shape, seeded(0, 0))),
    verdicts: [],
    misjudge: () => (noise * (roll(random, 2001) - 1000)) / 1000,
  };
  const { judge, shapes, verdicts } = search;
  const standing = { board: sight.board, streak: sight.streak, threat: sight.threat, reward: 0 };
  const width = Math.ceil(nodes / shapes.length / FEWEST_PLACEMENTS);
  let beam: Child[] = [];
  expand(search, { standing, next: 0, hold: sight.hold, first: null }, DOOMED, beam);
  beam = trimmed(beam, width);

  for (let depth = 1; depth < shapes.length && beam.length > 0; depth++) {
    const limit = judge.spent() + (nodes - judge.spent()) / (shapes.length - depth);
    let children: Child[] = [];
    let floor = DOOMED;
    for (const child of beam) {
      expand(search, nodeOf(search, child), floor, children);
      if (children.length > 3 * width) {
        children = trimmed(children, width);
        floor = children[width - 1]?.value ?? floor;
      }
      if (judge.spent() >= limit && children.length > 0) break;
    }
    beam = trimmed(children, width);
    for (const { first, value } of beam)
      if (first && first.depth < depth) Object.assign(first, { depth, value });
  }
  return verdicts.sort((a, b) => b.depth - a.depth || b.value - a.value);
}
