// A guest's side of one match. It believes nothing that it can work out for itself.
import { at } from '../util';
import {
  addBatch,
  endRound,
  type NetworkMatch,
  noteAttack,
  playOther,
  streamsOf,
  timeAt,
} from './network-match';
import type { HostPlay } from './protocol';
import { MAX_LAG } from './referee';
import { isAllOut } from './stream';

/** Takes in the others' inputs and the attacks. False if the host cannot have sent them. */
export function takeHostPlay(match: NetworkMatch, { batches, attacks }: HostPlay, now: number): boolean {
  const { round, header } = match;
  const teamOf = (seat: number): number | undefined => header.setup.seats[seat]?.team;
  const opposed = attacks.every(({ from, to }) => new Set([teamOf(from), teamOf(to), undefined]).size === 3);
  if (!opposed) return false;
  for (const attack of attacks) noteAttack(round, attack);
  // Everyone is sent the same message, so it holds this machine's own inputs too.
  const others = batches.filter(({ machine }) => machine !== round.own.machine);
  if (!others.every((batch) => addBatch(match, batch, timeAt(match, now) + MAX_LAG))) return false;
  // Each attack must be the next that its sender's own inputs make.
  return attacks.every(({ from, rows }) => {
    const traffic = at(round.traffic, from);
    const stream = round.others.find(({ seats }) => seats.includes(from));
    if (stream && traffic.aimed === traffic.made.length) playOther(round, stream, stream.known);
    return traffic.made[traffic.aimed++] === rows;
  });
}

/** Ends the round as the host says. False if it plays out otherwise here. */
export function takeRoundEnd(match: NetworkMatch, time: number, hash: number, start: number): boolean {
  const { round } = match;
  for (const stream of round.others) playOther(round, stream, stream.known);
  const complete = streamsOf(round).every(
    (stream) => !stream.fault && (stream.known > time || isAllOut(stream)),
  );
  return complete && endRound(match, time, start, hash) !== null;
}
