// The game as a guest 150 ms from its host, beside the same match on one machine. The host runs here, on loopback.
import { createNetwork } from '../../main/network/network';
import { levelAt, searchOptionsOf } from '../../shared/bot/cpu-levels';
import { createCpuPlayer } from '../../shared/bot/cpu-player';
import { search } from '../../shared/bot/search';
import { modern } from '../../shared/content/rulesets/modern';
import { USUAL_OPTIONS, versusMode } from '../../shared/content/versus-mode';
import type { Setup } from '../../shared/engine/setup';
import { EMPTY_LOBBY } from '../../shared/lobby/lobby';
import { hostRoom } from '../../shared/network/host-room';
import { type NetworkMatch, playNetworkMatch, timeAt } from '../../shared/network/network-match';
import { TICK_MS } from '../../shared/network/room';
import type { SocketEvent } from '../../shared/network/transport';
import { versusFor } from '../support/engine';
import { ghostStrip, SAMPLES, spread } from './latency';
import { median, report } from './report';
import { running } from './start-app';
import type { Screen } from './x-display';

const DELAY_MS = 150;
const LEVEL = 3;
/** WebSocket, TCP and IP headers, for a message in a packet of its own. */
const OVERHEAD = 8 + 32 + 20;
const NO_DISCOVERY = { announce: () => async () => {}, browse: () => async () => {} };

/** Starts a match against a CPU as soon as its guest has a seat. */
async function delayedHost() {
  const traffic = { bytes: 0, since: 0 };
  let match: NetworkMatch | undefined;
  function hear(event: SocketEvent) {
    if (event.kind === 'message' && match) traffic.bytes += Buffer.byteLength(event.text) + OVERHEAD;
    setTimeout(() => room.receive(event), DELAY_MS);
  }
  const sockets = createNetwork((_, event) => hear(event as SocketEvent), {
    addresses: () => ['127.0.0.1'],
    listenOn: '127.0.0.1',
    discovery: NO_DISCOVERY,
  });
  const opened = await sockets.openRoom({ port: null, name: 'Bench' });
  if ('fault' in opened) throw new Error(opened.fault);
  const mode = versusMode(modern, 2);
  const setup = versusFor(modern, [{}, {}], {
    mode: { ...mode, goal: { ...mode.goal, delivery: 'logged' } } as Setup['mode'],
  });
  const options = searchOptionsOf(modern, mode.goal, LEVEL);
  const cpu = createCpuPlayer(1, levelAt(LEVEL), (input, seed, answer) =>
    answer(search(modern, input, options, seed)),
  );
  const room = hostRoom({
    sockets: {
      send: (connection, text) => setTimeout(() => sockets.sendMessage({ connection, text }), DELAY_MS),
      close: sockets.closeConnection,
    },
    now: () => performance.now(),
    newToken: () => 'token',
    name: 'Bench',
    code: '1',
    lobby: EMPTY_LOBBY,
    choices: { rules: { id: modern.id, name: modern.name }, rounds: 2, ...USUAL_OPTIONS },
    listener: {
      changed({
        lobby: {
          seats: [seat],
        },
      }) {
        if (!seat || traffic.since) return;
        traffic.since = performance.now();
        const players = [seat.player, { profile: '', name: 'CPU', cpu: LEVEL }];
        room.startMatch({
          id: 'bench',
          date: new Date().toISOString(),
          setup,
          players,
          machines: [seat.machine, 0],
        });
      },
      matchStarted: (started) => (match = started),
      roundEnded() {},
      matchStopped() {},
      guestGone() {},
    },
  });
  const timer = setInterval(() => {
    if (match)
      playNetworkMatch(
        match,
        [cpu],
        [],
        Math.max(match.round.own.match.time, timeAt(match, performance.now())),
      );
    room.tick();
  }, TICK_MS);
  return { port: opened.port, traffic, close: () => (clearInterval(timer), sockets.closeNetwork(null)) };
}

export async function network(screen: Screen) {
  const [local, remote, rates]: number[][] = [[], [], []];
  for (let launches = 0; launches < 6; launches++) {
    await running({ args: [`--cpus=${LEVEL}`], inspectable: true }, async ({ inspect }) =>
      local.push(...(await screen.latencies(await inspect(ghostStrip), SAMPLES))),
    );
    const { port, traffic, close } = await delayedHost();
    await running(
      { args: [`--join=127.0.0.1:${port}`, '--code=1'], inspectable: true },
      async ({ inspect }) => {
        const strip = await inspect(async (page) => {
          await page.getByText('Bench’s room').waitFor();
          await screen.tap('Return');
          return ghostStrip(page);
        });
        Object.assign(traffic, { bytes: 0, since: performance.now() });
        remote.push(...(await screen.latencies(strip, SAMPLES)));
        rates.push(traffic.bytes / (performance.now() - traffic.since));
      },
    ).finally(close);
  }
  report('Key to pixel, a match on one machine', spread(local));
  report(`Key to pixel, ${DELAY_MS} ms from the host`, spread(remote), median(remote) <= median(local) + 1);
  report(
    'Sent by one seat, with headers',
    `${Math.max(...rates).toFixed(1)} kB a second`,
    Math.max(...rates) < 5,
  );
}
