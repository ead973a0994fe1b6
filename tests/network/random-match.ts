// A seeded match over a bad link, which throws if its machines disagree. `npm run stress` plays a thousand.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import * as v from 'valibot';
import { versusMode } from '../../shared/content/versus-mode';
import { BUTTON, type Input } from '../../shared/engine/inputs';
import { PLAIN_HANDLING, TARGETINGS } from '../../shared/engine/setup';
import { simulate } from '../../shared/replay/simulate';
import { roll, seeded } from '../../shared/rules/random';
import type { Ruleset } from '../../shared/rules/ruleset';
import { matchesOutcome } from '../../shared/stored/outcome';
import { recordingOf, type Replay, replaySchema } from '../../shared/stored/replay';
import { MS } from '../../shared/time';
import { range } from '../../shared/util';
import { RULESETS, versusFor } from '../support/engine';
import { atOnce } from '../support/replays';
import { type Machine, type Script, simulatedRoom } from './simulated-room';

const BEAT = 40 * MS;
const PRESSES = [
  BUTTON.left,
  BUTTON.right,
  BUTTON.cw,
  BUTTON.hard,
  BUTTON.hard,
  BUTTON.soft,
  BUTTON.soft,
  BUTTON.hold,
];

/** In a small well where every clear attacks, random presses send garbage and soon end a round. */
function small(rules: Ruleset): Ruleset {
  const width = Math.max(...rules.shapes.map(({ turns }) => turns[0].length));
  const attack = { ...rules.attack, rows: [0, 2, 3, 4, 5] };
  return { ...rules, width, height: 8, attack, entry: { ...rules.entry, row: 7 } };
}

/** Random presses on a beat. In a `mirrored` first round every seat presses alike, and all go out in one instant. */
export const mashing =
  (seed: number, mirrored = false): Script =>
  ({ round: { own }, settled }, from, until) => {
    const first = settled.round === 0 && own.inputs.length === 0 ? own.seats : [];
    const inputs: Input[] = first.map((seat) => ({
      time: from,
      seat,
      handling: { ...PLAIN_HANDLING, das: 160 + seat },
    }));
    for (let beat = Math.floor(from / BEAT) + 1; beat * BEAT <= until; beat++)
      for (const seat of own.seats) {
        const random = seeded(seed + (mirrored && settled.round === 0 ? 0 : 1009 * seat), beat);
        inputs.push({ time: beat * BEAT, seat, held: beat % 2 ? 0 : PRESSES[roll(random, PRESSES.length)] });
      }
    return inputs;
  };

export const withoutIds = (replay: Replay) => ({
  ...replay,
  players: replay.players.map(({ name, cpu }) => [name, cpu]),
});

export async function verifies(replay: Replay) {
  const stored = v.parse(replaySchema, JSON.parse(JSON.stringify(replay)));
  return matchesOutcome(await simulate(recordingOf(stored), atOnce), stored.outcome);
}

export async function playRandomMatch(seed: number) {
  const random = seeded(seed, 1);
  const pick = <T>(items: readonly T[]) => items[roll(random, items.length)];
  const sim = simulatedRoom(seed);
  const link = () => ({ delay: roll(random, 251), jitter: roll(random, 51) });
  const seats = 2 + roll(random, 7);
  const guests = range(1, 1 + roll(random, Math.min(seats, 7))).map((n) => sim.join(`Guest ${n}`, link()));
  sim.run(3000, () => guests.every(({ view }) => view?.choices));

  const rules = small(pick(RULESETS));
  const mirrored = roll(random, 4) === 0;
  const options = { targeting: pick(TARGETINGS), evenOut: roll(random, 2) === 0 };
  const mode = { ...versusMode(rules, 1 + roll(random, 2), options), startLevel: rules.firstLevel + 12 };
  const rivals = range(0, seats - 1).map((seat) => ({
    team: seat < 2 ? seat : roll(random, 4),
    gentle: !mirrored && roll(random, 4) === 0,
  }));
  const owners = rivals.map((_, seat) => guests[seat] ?? pick(sim.machines));
  const counts = { rounds: 0, draws: 0, attacks: 0, breaks: 0 };
  function prepare(machine: Machine) {
    machine.script = mashing(seed, mirrored);
    // A well that went out within the round is, in the replay, just as its own machine showed it.
    machine.roundEnded = ({ own }) => {
      for (const { index, board, tally, outAt } of machine.match?.settled.seats ?? []) {
        if (!own.seats.includes(index) || outAt >= (machine.match?.settled.time ?? 0) + MS) continue;
        const shown = own.match.seats[index];
        deepStrictEqual([shown.board, shown.tally, shown.outAt], [board, tally, outAt]);
      }
    };
  }
  sim.machines.forEach(prepare);
  sim.start(versusFor(rules, rivals, { seed, mode }), owners);
  const { settled } = sim.host.match ?? {};

  for (let troubles = 0; sim.host.match; troubles++) {
    ok(troubles < 1000, 'the match ends');
    sim.run(500 + roll(random, 2000), () => !sim.host.match);
    const guest = pick(guests);
    const calm = sim.machines.every(
      ({ cutUntil, frozenUntil }) => Math.max(cutUntil, frozenUntil) + 3000 < sim.time(),
    );
    const trouble = calm ? roll(random, 6) : -1;
    if (trouble === 0) pick(sim.machines).frozenUntil = sim.time() + roll(random, 3000);
    if (trouble === 1) guest.cutUntil = sim.time() + roll(random, 6000);
    if (trouble === 2) sim.reset(guest);
    if (trouble === 1 || trouble === 2) counts.breaks++;
    if (trouble === 3 && sim.host.match && sim.machines.length < 8) {
      const watcher = sim.join('Late', link());
      sim.run(2000, () => Boolean(watcher.view?.choices));
      // It may have come too late for this match.
      if (!sim.host.match) watcher.name = 'Too late';
    }
  }
  const present = sim.machines.filter(({ name }) => name !== 'Too late');
  sim.run(12_000, () => present.every(({ replays }) => replays.length > 0));

  const [replay] = sim.host.replays;
  for (const { gone, replays } of present) {
    deepStrictEqual([present.map((each) => each.exit).filter(Boolean), gone], [[], []]);
    deepStrictEqual(replays.map(withoutIds), [withoutIds(replay)]);
  }
  strictEqual(replay.outcome.over, true);
  ok(await verifies(replay), 'the replay verifies');
  counts.rounds = (settled?.round ?? 0) + 1;
  counts.draws =
    counts.rounds -
    [...new Map(rivals.map(({ team }, seat) => [team, settled?.wins[seat] ?? 0])).values()].reduce(
      (a, b) => a + b,
    );
  counts.attacks = recordingOf(replay).inputs.filter((input) => 'from' in input).length;
  return counts;
}

/** Plays matches from seed 1 on, and adds up what happened in them. */
export async function playRandomMatches(count: number) {
  const totals = { rounds: 0, draws: 0, attacks: 0, breaks: 0 };
  for (const seed of range(1, count)) {
    const counts = await playRandomMatch(seed).catch((cause) => {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    });
    for (const name of Object.keys(totals)) totals[name] += counts[name];
  }
  return totals;
}
