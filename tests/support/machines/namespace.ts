// A network namespace has no name here: it lasts as long as its processes, so even a killed test leaves none behind.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { stop } from '../../../build/setup/processes';
import type { Defer } from '../electron/game';

const RELAY = join(import.meta.dirname, 'relay.cjs');

export type Namespace = Awaited<ReturnType<typeof createNamespace>>;

export async function createNamespace(defer: Defer) {
  const relay = spawn('unshare', ['--net', process.execPath, RELAY], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  defer(() => stop(relay));
  // Until it answers, the process may still be on the real network, which no command here must touch.
  await new Promise((resolve, reject) => {
    relay.once('message', resolve).on('error', reject);
    relay.once('exit', () => reject(new Error('Could not make a network namespace. These tests need root.')));
  });

  const { pid } = relay;
  const enter = `--net=/proc/${pid}/ns/net`;
  const run = async (...command: string[]) =>
    (await promisify(execFile)('nsenter', [enter, ...command])).stdout;
  const ip = async (...commands: string[]) => {
    for (const command of commands) await run('ip', ...command.split(' '));
  };
  const relayed: number[] = [];
  await ip('link set dev lo up');

  return {
    pid,
    /** The argument by which `nsenter` enters it. */
    enter,
    run,
    ip,

    /** Finds a free port on the test's loopback, and makes it lead to the same port in here. */
    async relayPort() {
      const server = createServer().listen(0, '127.0.0.1');
      await once(server, 'listening');
      const { port } = server.address() as AddressInfo;
      relay.send(port, server);
      await once(relay, 'message');
      server.close();
      relayed.push(port);
      return port;
    },

    /** The TCP and UDP sockets that processes hold in here, apart from the test's own: `tcp LISTEN *:47474 *:*`. */
    async sockets() {
      const lines = await run('ss', '--no-header', '--tcp', '--udp', '--all', '--numeric', '--processes');
      return lines.split('\n').flatMap((line) => {
        const [protocol, state, , , local, peer, owner] = line.trim().split(/\s+/);
        const debugging = relayed.some((port) => [local, peer].includes(`127.0.0.1:${port}`));
        return owner && !debugging ? [`${protocol} ${state} ${local} ${peer}`] : [];
      });
    },
  };
}
