// What only the host decides in a match: where attacks go, who has forfeited, and when a round has ended.
import type { Attack } from '../engine/delivery';
import { targetOf } from '../engine/targeting';
import { MS, NEVER, roundUpToMs, SECOND } from '../time';
import { at } from '../util';
import { GONE_MS } from './channel';
import { noteAttack, type Round, streamsOf } from './network-match';
import { type DropReason, MAX_BATCH_INPUTS } from './protocol';
import { appendBatch, isAllOut, seatsInRound, type Stream } from './stream';

/** How far a guest's clock may be behind the host's: the longest break, and the time to send what it held. */
export const MAX_LAG = GONE_MS * MS + 3 * SECOND;
/** A guest's clock is set by the host's messages, so it is ahead only by drift. */
export const MAX_LEAD = SECOND;

/** Gives a target to each attack that has been made since the last call. */
export function aimAttacks(round: Round): Attack[] {
  const { match } = round.own;
  const aimed: Attack[] = [];
  round.traffic.forEach((traffic, from) => {
    while (traffic.aimed < traffic.made.length && aimed.length < MAX_BATCH_INPUTS) {
      const target = targetOf(match, at(match.seats, from));
      if (!target) return;
      const attack = { from, to: target.index, rows: at(traffic.made, traffic.aimed++) };
      noteAttack(round, attack);
      aimed.push(attack);
    }
  });
  return aimed;
}

/** Why a guest's machine must be dropped, if it must. */
export function faultOf(round: Round, stream: Stream): DropReason | null {
  if (stream.fault) return stream.fault;
  if (isAllOut(stream)) return null;
  const ignoresAttack = stream.seats.some((seat) => {
    const { due, logged } = at(round.traffic, seat);
    return stream.known - (due[logged]?.time ?? NEVER) > MAX_LAG;
  });
  if (ignoresAttack) return 'bad-message';
  return round.own.match.time - stream.known > MAX_LAG ? 'behind' : null;
}

/** Puts a machine's seats out where its stream stops, or else as the round begins. */
export function forfeit(stream: Stream): void {
  const { machine, seats, match, known } = stream;
  const time = Math.max(known, roundUpToMs(match.roundAt + 1));
  stream.checks.length = 0;
  stream.fault = null;
  appendBatch(stream, { machine, time, inputs: seats.map((seat) => ({ time, seat, out: true })) });
}

/** When the last team but one went out, by the seats' own clocks. Null until every stream has been played past that. */
export function decidedAt(round: Round): number | null {
  const streams = streamsOf(round);
  const outAt = new Map(streams.flatMap(seatsInRound).map((seat) => [seat.index, seat.outAt]));
  const teams = new Map<number, number>();
  round.own.match.setup.seats.forEach(({ team }, seat) =>
    teams.set(team, Math.max(teams.get(team) ?? 0, outAt.get(seat) ?? NEVER)),
  );
  const time = at(
    [...teams.values()].sort((a, b) => b - a),
    1,
  );
  const known = streams.every((stream) => stream.match.time > time || isAllOut(stream));
  return time !== NEVER && known ? time : null;
}
