import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modern } from '../../shared/content/rulesets/modern';
import { PLAIN_HANDLING } from '../../shared/engine/setup';
import { parseGuestMessage, parseHostMessage } from '../../shared/network/protocol';
import { MS, SECOND } from '../../shared/time';
import { firstTo, versusFor } from '../support/engine';
import { mashing, verifies, withoutIds } from './random-match';
import { dropping, joined, type Machine, seatAction } from './simulated-room';

/** The host and two guests, a second into a match. */
function inMatch() {
  const { sim, guests } = joined(2);
  sim.start(versusFor(modern, [{}, {}, {}], { mode: firstTo(1) }), sim.machines);
  sim.run(3000);
  return { sim, guests };
}

/** Changes the machine's next message of a kind. A text that `change` returns is sent as it is. */
function changeNext(machine: Machine, kind: string, change: (message) => unknown) {
  machine.tamper = (text) => {
    const message = JSON.parse(text);
    if (message.kind !== kind) return text;
    machine.tamper = (later) => later;
    const changed = change(message);
    return typeof changed === 'string' ? changed : JSON.stringify(changed);
  };
}

const withInputs = (batch, ...inputs: object[]) => ({
  ...batch,
  inputs: inputs.map((input) => ({ time: batch.time, seat: 1, ...input })),
});

const FROM_GUEST: Record<string, (play) => unknown> = {
  'text that is not JSON': () => '{"kind":',
  'deep nesting': () => '['.repeat(30_000),
  'an unknown kind': () => ({ kind: 'win' }),
  'an unknown field': (play) => ({ ...play, extra: 1 }),
  'a second hello': () => ({ kind: 'hello', version: 1, code: '', name: 'A', resume: null }),
  'an acknowledgement of what was never sent': () => ({ kind: 'ping', received: 1e6 }),
  'a round to come': (play) => ({ ...play, round: 5 }),
  'a clock that runs backwards': (play) => ({ ...play, time: 0 }),
  'a clock that runs ahead': (play) => ({ ...play, time: play.time + 5 * SECOND }),
  'a time between milliseconds': (play) => ({ ...play, time: play.time + 1 }),
  'a press in the past': (play) => withInputs(play, { time: MS, held: 1 }),
  'a press for another’s seat': (play) => withInputs(play, { seat: 2, held: 8 }),
  'an attack that nobody sent': (play) => withInputs(play, { from: 0, rows: 1 }),
  'gravity turned off': (play) => withInputs(play, { gravity: false }),
  'handling upon handling': (play) => withInputs(play, ...Array(3).fill({ handling: PLAIN_HANDLING })),
  'more presses than a batch holds': (play) => withInputs(play, ...Array(401).fill({ held: 1 })),
};

test.each(Object.keys(FROM_GUEST))(
  '%s drops that guest alone, at once, and the match goes on',
  async (name) => {
    const { sim, guests } = inMatch();
    changeNext(guests[0], 'play', FROM_GUEST[name]);
    sim.run(200);
    expect([guests.map(({ exit }) => exit), guests[1].gone]).toEqual([
      ['bad-message', null],
      ['Guest 1 bad-message'],
    ]);
    guests[1].script = dropping(100);
    sim.run(3000);
    expect(withoutIds(guests[1].replays[0])).toEqual(withoutIds(sim.host.replays[0]));
    expect([sim.host.replays[0].outcome.over, await verifies(sim.host.replays[0])]).toEqual([true, true]);
  },
);

test('a guest who presses faster than anyone can is dropped', () => {
  const { sim, guests } = inMatch();
  guests[0].script = (_match, _from, time) => Array(100).fill({ time, seat: 1, held: 0 });
  sim.run(500);
  expect(guests.map(({ exit }) => exit)).toEqual(['bad-message', null]);
});

test('a guest whose well plays differently is found by its hash', () => {
  const { sim, guests } = inMatch();
  Object.assign(guests[0].match?.round.own.match.seats[1].tally ?? {}, { score: 999 });
  sim.run(1500);
  expect([guests.map(({ exit }) => exit), sim.host.gone]).toEqual([['split', null], ['Guest 1 split']]);
});

test('a guest whose clock stands still forfeits', () => {
  const { sim, guests } = inMatch();
  guests[0].tamper = (text) => (text.includes('"play"') ? '{"kind":"skip","round":0}' : text);
  sim.run(14_000);
  expect(guests.map(({ exit }) => exit)).toEqual(['behind', null]);
});

test('a guest who never logs an attack forfeits', () => {
  const { sim, guests } = inMatch();
  const cheat = { from: 0, to: 1, rows: 4, time: SECOND };
  sim.host.match?.round.traffic[1].due.push(cheat);
  sim.run(14_000);
  expect(guests.map(({ exit }) => exit)).toEqual(['bad-message', null]);
});

const FROM_HOST: Record<string, [exit: string, (play) => unknown]> = {
  'text that is not JSON': ['bad-host', () => 'hello'],
  'an attack that nobody made': ['bad-host', (play) => ({ ...play, attacks: [{ from: 0, to: 1, rows: 4 }] })],
  'an attack on a seat that is not there': [
    'bad-host',
    (play) => ({ ...play, attacks: [{ from: 0, to: 7, rows: 4 }] }),
  ],
  'inputs of a machine that has no seat': [
    'bad-host',
    (play) => ({ ...play, batches: [{ ...play.batches[0], machine: 9 }] }),
  ],
  'a press for the guest’s own seat': [
    'bad-host',
    (play) => ({ ...play, batches: [withInputs(play.batches[0], { held: 8 })] }),
  ],
  'a clock hours ahead': ['bad-host', (play) => ({ ...play, batches: [{ ...play.batches[0], time: 1e10 }] })],
  'a wrong hash': ['split', (play) => ({ ...play, batches: [{ ...play.batches[0], hash: 1 }] })],
  'the end of a round that is not over': ['split', () => ({ kind: 'roundEnd', time: MS, hash: 1, at: 0 })],
  'the end of a round hours ahead': ['split', () => ({ kind: 'roundEnd', time: 1e11, hash: 1, at: 0 })],
};

test.each(Object.keys(FROM_HOST))('a guest leaves a host that sends %s', (name) => {
  const { sim, guests } = inMatch();
  const [exit, change] = FROM_HOST[name];
  changeNext(sim.host, 'play', change);
  sim.run(400);
  expect(guests[0].exit).toBe(exit);
});

test('a host’s rules get a replay’s bounds', () => {
  const { sim, guests } = joined(1);
  sim.host.tamper = (text) => text.replace('"width":10', '"width":5000');
  sim.start(versusFor(modern), sim.machines);
  sim.run(200);
  expect([guests[0].exit, guests[0].match]).toEqual(['bad-host', null]);
});

/** Replaces the value that `path` picks, however deep. */
function mutated(value: unknown, path: number[], replacement: unknown): unknown {
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (path.length === 0 || keys.length === 0) return replacement;
  const copy = Object.assign(Array.isArray(value) ? [] : {}, value);
  const key = keys[path[0] % keys.length];
  return Object.assign(copy, { [key]: mutated(copy[key], path.slice(1), replacement) });
}

const anyValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.nat(9),
  fc.nat(20_000).map((ms) => ms * MS),
  fc.constant(2 ** 53),
);
const anyPath = fc.array(fc.nat(40), { minLength: 1, maxLength: 7 });

test('the parsers never throw, whatever the text', () => {
  const { sim } = inMatch();
  const real = [...new Set(sim.machines.flatMap(({ sentTexts }) => sentTexts))];
  const changed = fc
    .tuple(fc.constantFrom(...real), anyPath, anyValue)
    .map(([text, path, value]) => JSON.stringify(mutated(JSON.parse(text), path, value)));
  const cut = fc.tuple(fc.constantFrom(...real), fc.nat(200)).map(([text, length]) => text.slice(0, length));
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), changed, changed, cut), (text) => {
      for (const parsed of [parseGuestMessage(text), parseHostMessage(text)])
        if (parsed) expect(parsed.kind).toBe(JSON.parse(text).kind);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('no changed message, from either side, throws or leaves a replay that does not verify', async () => {
  const anyChange = fc.record({
    sender: fc.nat(1),
    every: fc.integer({ min: 1, max: 90 }),
    path: anyPath,
    value: anyValue,
  });
  await fc.assert(
    fc.asyncProperty(anyChange, async ({ sender, every, path, value }) => {
      const { sim, guests } = joined(2);
      let count = 0;
      sim.machines[sender].tamper = (text) =>
        ++count % every ? text : JSON.stringify(mutated(JSON.parse(text), path, value));
      for (const machine of sim.machines) machine.script = mashing(every);
      guests[0].room.dispatch(seatAction('a', 'Ana'));
      sim.start(
        versusFor({ ...modern, height: 6, entry: { ...modern.entry, row: 6 } }, [{}, {}, {}], {
          mode: firstTo(1),
        }),
        sim.machines,
      );
      sim.run(5000);
      if (sender === 1) expect(guests[1].exit).toBeNull();
      for (const replay of sim.machines.flatMap(({ replays }) => replays))
        expect(await verifies(replay)).toBe(true);
    }),
    { seed: 2, numRuns: 80 },
  );
}, 60_000);
