// One machine's seats in one round, as a pure function of the inputs that the machine logs.
import type { MatchEvent } from '../engine/events';
import type { Input } from '../engine/inputs';
import { advance } from '../engine/match';
import { cloneMatch, type Match, type Seat } from '../engine/state';
import { isTooMuchWork } from '../replay/simulate';
import { MS, roundUpToMs, SECOND } from '../time';
import { at } from '../util';
import { type Batch, MAX_BATCH_INPUTS } from './protocol';
import { stateHash } from './state-hash';

const STRIDE = 100 * MS;
const HASH_EVERY = SECOND;
/** For each seat. Two hands on a keyboard make some 40. */
const INPUTS_A_SECOND = 150;
const HANDLINGS_A_ROUND = 2;

export interface Stream {
  readonly machine: number;
  readonly seats: readonly number[];
  /** Plays only these seats. */
  readonly match: Match;
  readonly startedAt: number;
  readonly inputs: Input[];
  /** How many of them the match has had. */
  played: number;
  /** No input before this time is still to come. */
  known: number;
  /** Hashes still to be compared, each with the time and the count of inputs at which it was made. */
  readonly checks: { readonly time: number; readonly count: number; readonly hash: number }[];
  handlings: number;
  work: number;
  /** Set once it has played differently here than on its machine, or has taken too much work. */
  fault: 'split' | 'bad-message' | null;
  /** How much of it has been passed on to other machines. */
  readonly sent: { count: number; time: number; hashedAt: number };
}

/** `from` is the match at its start, or just after a round. */
export function newStream(from: Match, machine: number, seats: readonly number[]): Stream {
  const match = { ...cloneMatch(from), part: seats };
  const time = roundUpToMs(from.time);
  advance(match, [], time);
  return {
    machine,
    seats,
    match,
    startedAt: time,
    inputs: [],
    played: 0,
    known: time,
    checks: [],
    handlings: 0,
    work: 0,
    fault: null,
    sent: { count: 0, time, hashedAt: time },
  };
}

/** Its seats in this round: none until the break before the round is over. */
export const seatsInRound = ({ match, seats }: Stream): Seat[] =>
  match.phase === 'playing' ? seats.map((seat) => at(match.seats, seat)) : [];

export const isAllOut = (stream: Stream): boolean =>
  seatsInRound(stream).filter(({ status }) => status !== 'playing').length === stream.seats.length;

/** Whether a machine could have logged this next: in order, for its own seats, and at a human rate. */
export function canFollow(stream: Stream, { inputs, time }: Batch): boolean {
  const { seats, known, startedAt } = stream;
  const handlings = stream.handlings + inputs.filter((input) => 'handling' in input).length;
  const seconds = 2 + (time - startedAt) / SECOND;
  return (
    inputs.every(
      (input, index) => seats.includes(input.seat) && input.time >= (inputs[index - 1]?.time ?? known),
    ) &&
    time >= (inputs.at(-1)?.time ?? known) &&
    handlings <= HANDLINGS_A_ROUND * seats.length &&
    stream.inputs.length + inputs.length <= INPUTS_A_SECOND * seats.length * seconds
  );
}

export function appendBatch(stream: Stream, { inputs, time, hash }: Batch): void {
  stream.inputs.push(...inputs);
  stream.handlings += inputs.filter((input) => 'handling' in input).length;
  stream.known = time;
  if (hash !== undefined) stream.checks.push({ time, count: stream.inputs.length, hash });
}

/** Plays another machine's stream to `until`, or as far as it is known. */
export function playStream(stream: Stream, until: number, events: MatchEvent[]): void {
  const { match, inputs, checks } = stream;
  const end = Math.min(until, stream.known);
  while (match.time <= end && stream.fault !== 'bad-message') {
    const [check] = checks;
    const stop = Math.min(end, check?.time ?? end, isAllOut(stream) ? end : match.time + STRIDE);
    const first = stream.played;
    while (stream.played < (check?.count ?? inputs.length) && at(inputs, stream.played).time <= stop)
      stream.played++;
    stream.work += advance(match, inputs.slice(first, stream.played), stop, events);
    if (isTooMuchWork(match, stream.work, inputs.length)) stream.fault = 'bad-message';
    else if (check?.time === stop) {
      checks.shift();
      if (check.hash !== stateHash(match, stream.seats)) stream.fault = 'split';
    } else if (stop === end) return;
  }
}

/** The next of what has not been passed on, if anything. A machine adds a hash now and then to its `own` stream. */
export function takeBatch(stream: Stream, own: boolean): Batch | null {
  const { machine, match, sent } = stream;
  const inputs = stream.inputs.slice(sent.count, sent.count + MAX_BATCH_INPUTS);
  const left = stream.inputs[sent.count + inputs.length];
  const time = left?.time ?? stream.known;
  if (stream.seats.length === 0 || (inputs.length === 0 && time === sent.time)) return null;
  sent.count += inputs.length;
  sent.time = time;
  if (!own || left || time - sent.hashedAt < HASH_EVERY) return { machine, inputs, time };
  sent.hashedAt = time;
  return { machine, inputs, time, hash: stateHash(match, stream.seats) };
}
