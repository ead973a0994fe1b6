// Each stage's stored solution, as a replay. `npm run journey` writes them.
import SOLUTIONS from '../content/journey/solutions.json';
import { type Stage, stageSetup } from '../content/journey/stage';
import { advance, createMatch } from '../engine/match';
import { decodeInputs } from '../replay/input-encoding';
import { MS } from '../time';
import { outcomeOf } from './outcome';
import { type Replay, REPLAY_TAG } from './replay';

export interface StoredSolution {
  /** The level of the CPU in each seat; 0 where a puzzle's search chose the moves. */
  readonly cpus: readonly number[];
  /** ms. */
  readonly end: number;
  readonly inputs: readonly string[];
}

const BY_STAGE: Readonly<Record<string, StoredSolution>> = SOLUTIONS;

/** A game of the stage that earns all three stars. */
export function solutionOf(stage: Stage): Replay {
  const stored = BY_STAGE[stage.id];
  if (!stored) throw new RangeError(`the stage "${stage.id}" has no solution; run npm run journey`);
  const { cpus, end, inputs } = stored;
  const setup = stageSetup(stage);
  const encoded = { inputs, handlings: [] };
  const match = createMatch(setup);
  advance(match, decodeInputs(encoded), end * MS);
  return {
    format: REPLAY_TAG,
    id: `solution-${stage.id}`,
    date: '',
    players: cpus.map((cpu) => ({ name: '', profile: '', cpu })),
    seedChosen: false,
    ranked: false,
    setup,
    ...encoded,
    end,
    outcome: outcomeOf(match),
  };
}
