import { modern } from '../../shared/content/rulesets/modern';
import type { Input } from '../../shared/engine/inputs';
import { advance, createMatch } from '../../shared/engine/match';
import type { Setup } from '../../shared/engine/setup';
import { storedText } from '../../shared/stored/file-format';
import { createProgressWriter, REPLAY, REPLAY_TAG, type Replay } from '../../shared/stored/replay';
import { mashing } from '../engine/random-play';
import { setupFor } from './engine';

export const atOnce = () => Promise.resolve();

/** Plays a log, by default to its last input, and records it as the game would. */
export function replayOf(
  setup: Setup,
  log: readonly Input[],
  more: Partial<Replay> = {},
  until = log.at(-1)?.time ?? 0,
): Replay {
  const match = createMatch(setup);
  advance(match, log, until);
  return {
    format: REPLAY_TAG,
    id: `game-${setup.seed}`,
    date: new Date(Date.UTC(2026, 0, 1, 0, setup.seed % 1e6)).toISOString(),
    players: setup.seats.map((_, seat) => ({
      profile: `p${seat}`,
      name: ['Zoë', 'Бо'][seat] ?? `Seat ${seat}`,
      cpu: 0,
    })),
    seedChosen: false,
    ranked: true,
    setup,
    ...createProgressWriter(setup)(match, log),
    ...more,
  };
}

/** A few seconds of Modern. */
export const mashedReplay = (seed: number, more?: Partial<Replay>, inputs = 60) =>
  replayOf(
    setupFor(modern, { seed, mode: { goal: { kind: 'lines', lines: 150 } } }),
    mashing(seed, 0, inputs),
    more,
  );

export const bytesOf = (replay: object) => Buffer.from(storedText(REPLAY, replay as Replay));
