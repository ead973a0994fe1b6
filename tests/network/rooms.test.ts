import { expect, test } from 'vitest';
import { levelAt, searchOptionsOf } from '../../shared/bot/cpu-levels';
import { createCpuPlayer } from '../../shared/bot/cpu-player';
import { search } from '../../shared/bot/search';
import { modern } from '../../shared/content/rulesets/modern';
import { PROTOCOL_VERSION } from '../../shared/network/protocol';
import { cpuId } from '../../shared/stored/player-name';
import { recordingOf } from '../../shared/stored/replay';
import { range } from '../../shared/util';
import { firstTo, versusFor } from '../support/engine';
import { mashing, verifies, withoutIds } from './random-match';
import { CODE, dropping, joined, seatAction, simulatedRoom } from './simulated-room';

const names = ({ view }) =>
  view.lobby.seats.map(({ player }) => `${player.name} ${player.profile.split('-')[0]}`);

test('everyone sees one lobby, in which only their own people have their own ids', () => {
  const { sim, guests } = joined(2);
  sim.room.dispatch(seatAction('a', 'Ana', 'secret-ana'));
  guests[0].room.dispatch(seatAction('b', 'Bo', 'secret-bo'));
  guests[1].room.dispatch({ kind: 'leave', id: 'a' });
  sim.run(300);
  expect(sim.machines.map(names)).toEqual([
    ['Ana secret', 'Bo guest'],
    ['Ana guest', 'Bo own'],
    ['Ana guest', 'Bo guest'],
  ]);
  sim.start(versusFor(modern), [sim.host, guests[0]]);
  sim.run(300);
  expect(sim.machines.flatMap(({ sentTexts }) => sentTexts).join()).not.toContain('secret');

  guests[0].room.leave();
  sim.run(300);
  expect([names(sim.host), guests[1].gone]).toEqual([['Ana secret'], ['Guest 1 left']]);
});

test('a guest’s own change shows at once, and is undone if the host refuses it', () => {
  const { sim, guests } = joined(1, { delay: 300 });
  for (const id of range(1, 7))
    sim.room.dispatch({ ...seatAction(`${id}`, 'CPU', cpuId(1), 1), kind: 'addCpu' });
  sim.run(500);
  guests[0].room.dispatch(seatAction('b', 'Bo'));
  sim.room.dispatch(seatAction('a', 'Ana'));
  expect(names(guests[0])[0]).toBe('Bo first');
  sim.run(1000);
  expect(names(guests[0]).filter((name) => !name.startsWith('CPU'))).toEqual(['Ana guest']);
});

test('a name from another machine is one line of a name’s length', () => {
  const { sim, guests } = joined(1);
  guests[0].tamper = (text) => text.replace('Bo', `<b>\\n${'x'.repeat(200)}`);
  guests[0].room.dispatch(seatAction('b', 'Bo'));
  sim.run(300);
  expect(names(sim.host)).toEqual([`<b> ${'x'.repeat(12)} guest`]);
});

test('wrong codes are answered ever more slowly, and then even the right one is refused', () => {
  const sim = simulatedRoom();
  const tries = ['1', '2', '3', '4', '5', CODE].map((code) => {
    const [guest, start] = [sim.join('Eve', { code }), sim.time()];
    sim.run(5000, () => guest.exit !== null);
    return `${guest.exit} ${Math.floor((sim.time() - start) / 400)}`;
  });
  expect(tries).toEqual([...range(1, 5).map((wait) => `wrong-code ${wait}`), 'too-many-codes 0']);
  const friend = sim.join('Bo');
  sim.run(500);
  expect([friend.view?.members.length, sim.openConnections()]).toEqual([2, 1]);
});

test('a room is full with seven guests, or with eight seats', () => {
  const { sim } = joined(7);
  const { sim: seated } = joined(0);
  for (const id of range(1, 8))
    seated.room.dispatch({ ...seatAction(`${id}`, 'CPU', cpuId(1), 1), kind: 'addCpu' });
  for (const room of [sim, seated]) {
    const late = room.join('Late');
    room.run(500);
    expect(late.exit).toBe('full');
  }
});

test('a guest of another version is told who must update', () => {
  const sim = simulatedRoom();
  const own = `"version":${PROTOCOL_VERSION}`;
  const newer = sim.join('New', { tamper: (text) => text.replace(own, '"version":99,"more":[]') });
  sim.run(500);
  expect(sim.host.sentTexts).toEqual([`{"kind":"version",${own}}`]);
  sim.host.tamper = (text) => text.replace(own, '"version":99');
  const older = sim.join('Old', { tamper: (text) => text.replace(own, '"version":0') });
  sim.run(500);
  expect([newer.exit, older.exit]).toEqual(['host-older', 'host-newer']);
});

test('a host that never answers is unreachable, and a caller who never speaks is closed', () => {
  const sim = simulatedRoom();
  const lost = sim.join('Lost', { cutUntil: Infinity });
  sim.join('Mute', { tamper: () => null });
  sim.run(9000);
  expect([lost.exit, sim.host.view?.members.length]).toEqual(['unreachable', 1]);
  expect(sim.openConnections()).toBe(1);
});

test('a guest who is removed cannot come back with the old code', () => {
  const { sim, guests } = joined(2);
  sim.room.remove(1, '9999');
  const again = sim.join('Guest 1');
  sim.run(1000);
  expect([...guests, again].map(({ exit }) => exit)).toEqual(['removed', null, 'wrong-code']);
});

test('a guest’s well plays on through a break of 9 s, and after 10 s they are out', async () => {
  const { sim, guests } = joined(1, { delay: 100 });
  const [guest] = guests;
  sim.start(versusFor(modern, [{}, {}], { mode: firstTo(5) }), [sim.host, guest]);
  sim.run(3000);
  guest.cutUntil = sim.time() + 9000;
  guest.script = dropping(2500);
  sim.run(8000);
  const pieces = () => sim.machines.map(({ match }) => match?.round.own.match.seats[1].tally.pieces);
  expect([pieces(), guest.away, sim.host.view?.members[1].away]).toEqual([[0, 3], true, true]);
  sim.run(2500);
  expect([pieces(), guest.away, sim.host.view?.members[1].away]).toEqual([[4, 4], false, false]);

  guest.cutUntil = Infinity;
  sim.run(13_000);
  const [replay] = sim.host.replays;
  expect([sim.host.gone, guest.exit]).toEqual([['Guest 1 silent'], 'host-silent']);
  expect([replay.outcome.seats.map(({ wins }) => wins), await verifies(replay)]).toEqual([[5, 0], true]);
});

test('when the host goes, everyone is told, and keeps the rounds played', async () => {
  const { sim, guests } = joined(2, { delay: 50 });
  guests[0].script = dropping(100);
  sim.start(versusFor(modern), [sim.host, guests[0]]);
  sim.run(60_000, () => sim.host.match?.settled.round === 1);
  sim.run(4500);
  sim.room.leave();
  sim.run(300);
  expect(guests.map(({ exit }) => exit)).toEqual(['left', 'left']);
  for (const {
    replays: [replay],
  } of guests) {
    expect(replay.outcome).toMatchObject({ over: false, seats: [{ wins: 1 }, { wins: 0 }] });
    expect(await verifies(replay)).toBe(true);
  }
});

test('the host’s CPUs attack guests, a guest can skip their round, and a late arrival plays the next match', async () => {
  const { sim, guests } = joined(1, { delay: 150, jitter: 30 });
  const [guest] = guests;
  const options = { ...searchOptionsOf(modern, { kind: 'endless' }, 8), nodes: 300 };
  sim.host.cpus = [1, 2].map((seat) =>
    createCpuPlayer(seat, levelAt(10), (input, seed, answer) => answer(search(modern, input, options, seed))),
  );
  sim.start(versusFor(modern, [{}, {}, {}], { mode: firstTo(1) }), [guest, sim.host, sim.host], [0, 8, 8]);
  sim.run(3000);
  guest.room.skipRound();
  sim.run(60_000, () => Boolean(guest.match?.round.own.match.seats[0].waiting.length));
  const late = sim.join('Late');
  guest.script = dropping(100);
  sim.run(3000);
  expect(sim.host.match?.round.own.match.seats.map(({ status }) => status)).toEqual([
    'toppedOut',
    'playing',
    'playing',
  ]);
  guest.room.skipRound();
  sim.run(1500);
  const [replay] = late.replays;
  expect(sim.machines.map(({ replays }) => withoutIds(replays[0]))).toEqual(
    Array(3).fill(withoutIds(replay)),
  );
  expect(recordingOf(replay).inputs.some((input) => 'from' in input && input.seat === 0)).toBe(true);
  expect(await verifies(replay)).toBe(true);

  sim.host.cpus = [];
  sim.start(versusFor(modern, [{}, {}], { mode: firstTo(1) }), [guest, late]);
  sim.run(20_000, () => late.replays.length > 1);
  expect(late.replays[1].outcome.seats.map(({ wins }) => wins)).toEqual([0, 1]);
});

test('a seat that presses 25 times a second sends under 3 kB a second', () => {
  const { sim, guests } = joined(1);
  guests[0].script = mashing(1);
  sim.start(versusFor(modern, [{}, {}], { mode: firstTo(9) }), [sim.host, guests[0]]);
  sim.run(20_000);
  expect(guests[0].sentTexts.join('').length / 20).toBeLessThan(3000);
});
