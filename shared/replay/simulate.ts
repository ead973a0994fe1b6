// Simulates a recording. It may be untrusted, so the work is bounded and is done in short chunks.
import { createMatch } from '../engine/match';
import { type Cursor, hasMore, playNext, type Recording } from '../engine/recording';
import type { Match } from '../engine/state';
import { t } from '../messages/translate';
import { MS } from '../time';
import { messageOf } from '../util';

/** Lets other work run. Rejecting stops the simulation. */
export type Yield = () => Promise<unknown>;

const STRIDE = 100 * MS;
/** Work is counted in inputs and timers. Real play takes a few for each input, and Classic 60 a second. */
const WORK_PER_SLICE = 2000;
const BASE_WORK = 1_000_000;
const WORK_AN_INPUT = 1000;
const MAX_WORK = 50_000_000;
const MAX_ATTACKS_WAITING = 1000;

/** Whether a match with so many inputs has taken far more work than any real game. */
export const isTooMuchWork = ({ seats }: Match, work: number, inputs: number): boolean =>
  work > Math.min(MAX_WORK, BASE_WORK + WORK_AN_INPUT * inputs) ||
  seats.some(({ waiting, outgoing }) => waiting.length + outgoing.length > MAX_ATTACKS_WAITING);

class TooMuchWork extends Error {}

/** A whole sentence for what `simulate` threw. Anything but too much work is a fault in the game itself. */
export const whyUnplayable = (error: unknown): string =>
  error instanceof TooMuchWork
    ? error.message
    : t('The game met an unexpected error ({detail}).', { detail: messageOf(error) });

/**
 * Returns the match at the end. `visit` is called at the start, after each input, and at least every 100 ms of
 * play, with the work done so far. Throws if the recording would take far more work than any real game.
 */
export async function simulate(
  recording: Recording,
  yieldTo: Yield,
  visit?: (cursor: Cursor, work: number) => void,
): Promise<Match> {
  const match = createMatch(recording.setup);
  const cursor = { match, played: 0 };
  let work = 0;
  let yieldedAt = 0;
  visit?.(cursor, work);
  while (hasMore(recording, cursor)) {
    work += playNext(recording, cursor, match.time + STRIDE);
    if (isTooMuchWork(match, work, recording.inputs.length))
      throw new TooMuchWork(t('The replay takes far more work to play than any real game.'));
    visit?.(cursor, work);
    if (work - yieldedAt < WORK_PER_SLICE) continue;
    yieldedAt = work;
    await yieldTo();
  }
  return match;
}
