// Everything here is on loopback. Discovery is multicast, so it is tested between namespaces, in tests/machines/.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import fc from 'fast-check';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { type ClientOptions, WebSocket, WebSocketServer } from 'ws';
import { createAllowance } from '../../main/network/allowance';
import { CONNECT_MS } from '../../main/network/dial';
import { connectFault, listenFault } from '../../main/network/faults';
import { ARRIVALS, HANDSHAKE_MS } from '../../main/network/listener';
import { createNetwork } from '../../main/network/network';
import {
  DEFAULT_PORT,
  FROM_GUEST,
  FROM_HOST,
  MAX_CONNECTIONS,
  MAX_CONNECTIONS_AN_ADDRESS,
  type OpenedRoom,
  type SocketEvent,
} from '../../shared/network/transport';

const host = '127.0.0.1';
const UPGRADE = [
  'GET / HTTP/1.1',
  'Host: room',
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
  '\r\n',
].join('\r\n');

afterEach(() => void vi.useRealTimers());

const ignore = () => undefined;
const closing = (socket: Socket | WebSocket) => new Promise((resolve) => socket.on('close', resolve));

function machine(addresses = ['127.0.0.9']) {
  const events: SocketEvent[] = [];
  const running = new Set<string>();
  let wake = ignore as () => void;
  const run = (what: string) => {
    running.add(what);
    return async () => void running.delete(what);
  };
  const network = createNetwork(
    (_name, event) => {
      events.push(event as SocketEvent);
      wake();
    },
    {
      addresses: () => addresses,
      listenOn: host,
      discovery: { announce: (name, port) => run(`${name} ${port}`), browse: () => run('browsing') },
    },
  );
  onTestFinished(() => network.closeNetwork(null));
  return {
    ...network,
    events,
    running,
    texts: () => events.flatMap((event) => (event.kind === 'message' ? [event.text] : [])),
    async event(kind: SocketEvent['kind']) {
      for (;;) {
        const found = events.find((event) => event.kind === kind);
        if (found) return found;
        await new Promise<void>((resolve) => (wake = resolve));
      }
    },
  };
}

async function room() {
  const owner = machine();
  // Port 0, which the page may not ask for, is any free one.
  const { port } = (await owner.openRoom({ port: 0, name: 'Den' })) as OpenedRoom;
  return { ...owner, port };
}

function guestOf(port: number) {
  const guest = machine();
  void guest.connectToRoom({ connection: 1, host, port });
  return guest;
}

/** Null if the room refuses it. */
function client(port: number, options?: ClientOptions) {
  const socket = new WebSocket(`ws://${host}:${port}`, options);
  onTestFinished(() => socket.terminate());
  return new Promise<WebSocket | null>((resolve) =>
    socket.on('open', () => resolve(socket)).on('error', () => resolve(null)),
  );
}

const rawClient = (port: number) => connect(port, host).on('error', ignore).resume();

async function rawServer(serve: (socket: Socket) => void) {
  const server = createServer((socket) => serve(socket.on('error', ignore).resume())).listen(0, host);
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return { server, port: (server.address() as AddressInfo).port };
}

async function badHost(serve: (socket: WebSocket) => void) {
  const server = new WebSocketServer({ host, port: 0 }).on('connection', (socket) =>
    serve(socket.on('error', ignore)),
  );
  onTestFinished(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

test('text goes both ways, and a goodbye gets out before the room closes', async () => {
  const owner = await room();
  expect([...owner.running]).toEqual([`Den ${owner.port}`]);
  const guest = guestOf(owner.port);
  await guest.event('opened');
  const longest = 'é'.repeat(FROM_GUEST.messageBytes / 2);
  void guest.sendMessage({ connection: 1, text: longest });
  await owner.event('message');
  void owner.sendMessage({ connection: -1, text: 'goodbye' });
  await owner.closeNetwork(null);
  await guest.event('closed');

  expect(owner.events).toEqual([
    { connection: -1, kind: 'opened', address: host },
    { connection: -1, kind: 'message', text: longest },
  ]);
  expect(guest.events).toEqual([
    { connection: 1, kind: 'opened', address: host },
    { connection: 1, kind: 'message', text: 'goodbye' },
    { connection: 1, kind: 'closed', fault: null },
  ]);
  expect(owner.running.size).toBe(0);
  expect(await guestOf(owner.port).event('closed')).toMatchObject({ fault: 'refused' });
});

test('closing takes in a room, a search and a connection that have only been asked for', async () => {
  const { port } = await rawServer(ignore);
  const hasty = machine();
  const opening = hasty.openRoom({ port: 0, name: 'Den' });
  void hasty.browseRooms(true);
  void hasty.connectToRoom({ connection: 1, host, port });
  void hasty.sendMessage({ connection: 1, text: 'too early' });
  await hasty.closeNetwork(null);
  expect([hasty.events, hasty.running.size]).toEqual([[], 0]);
  expect(await guestOf(((await opening) as OpenedRoom).port).event('closed')).toMatchObject({
    fault: 'refused',
  });
});

test('a port in use is a fault only if it was asked for', async () => {
  const first = (await machine().openRoom({ port: null, name: '' })) as OpenedRoom;
  const second = (await machine().openRoom({ port: null, name: '' })) as OpenedRoom;
  expect(second).toEqual({ port: expect.any(Number), addresses: ['127.0.0.9'] });
  expect([first.port, DEFAULT_PORT]).not.toContain(second.port);
  expect(await machine().openRoom({ port: first.port, name: '' })).toEqual({ fault: 'port-in-use' });
});

test('with no network, only a room with its own port opens', async () => {
  const alone = machine([]);
  expect(await alone.openRoom({ port: null, name: '' })).toEqual({ fault: 'no-network' });
  expect(await alone.openRoom({ port: 0, name: '' })).toMatchObject({ addresses: [] });
  expect(await alone.browseRooms(true)).toEqual({ fault: 'no-network' });
  expect(await alone.browseRooms(false)).toBeNull();
});

test.each([
  ['ENOTFOUND', true, 'unknown-name'],
  ['EAI_AGAIN', true, 'unknown-name'],
  ['EAI_AGAIN', false, 'no-network'],
  ['ENETUNREACH', false, 'no-network'],
  ['ENETUNREACH', true, 'unreachable'],
  ['EHOSTUNREACH', true, 'unreachable'],
  ['ECONNREFUSED', false, 'refused'],
])('%s, with a network %s, is %s', (code, online, fault) => {
  expect(connectFault({ code }, online)).toBe(fault);
});

test('a port that the system keeps is forbidden', () => {
  expect(listenFault({ code: 'EACCES' })).toBe('port-forbidden');
});

test.each([
  'HTTP/1.1 200 OK\r\n\r\n',
  'SSH-2.0\r\n',
  'HTTP/1.1 101 OK\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n',
])('a server that answers %j is not a room', async (answer) => {
  const guest = guestOf((await rawServer((socket) => socket.write(answer))).port);
  await guest.event('closed');
  expect(guest.events).toEqual([{ connection: 1, kind: 'closed', fault: 'not-a-room' }]);
});

test('both ends give up on a handshake that does not come', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const silent = await rawServer(ignore);
  const guest = guestOf(silent.port);
  await once(silent.server, 'connection');
  vi.advanceTimersByTime(CONNECT_MS);
  expect(guest.events).toEqual([{ connection: 1, kind: 'closed', fault: 'unreachable' }]);

  const owner = await room();
  const slow = rawClient(owner.port);
  slow.write('GET / HT');
  const prompt = await client(owner.port);
  vi.advanceTimersByTime(HANDSHAKE_MS);
  await closing(slow);
  prompt?.send('still here');
  await owner.event('message');
});

const repeat = (times: number, act: () => void) => Array.from({ length: times }, act);

const BAD_TRAFFIC: [string, (socket: WebSocket, limits: typeof FROM_GUEST) => unknown][] = [
  ['too long', (socket, { messageBytes }) => socket.send('x'.repeat(messageBytes + 1))],
  [
    'too often',
    (socket, limits) => repeat(limits.messagesASecond * limits.burstSeconds * 10, () => socket.send('')),
  ],
  ['too much', (socket, { messageBytes }) => repeat(60, () => socket.send('x'.repeat(messageBytes)))],
  ['binary', (socket) => socket.send(Buffer.from('x'))],
  ['not UTF-8', (socket) => socket.send(Buffer.from([0xff]), { binary: false })],
  ['a ping', (socket) => socket.ping()],
];

test.each(BAD_TRAFFIC)('%s cuts that guest alone', async (_, misbehave) => {
  const owner = await room();
  const bad = (await client(owner.port)) as WebSocket;
  const guest = guestOf(owner.port);
  await guest.event('opened');
  misbehave(bad, FROM_GUEST);
  await owner.event('closed');
  void owner.sendMessage({ connection: -2, text: 'carry on' });
  await guest.event('message');
  expect(owner.events.at(-1)).toEqual({ connection: -1, kind: 'closed', fault: 'bad-traffic' });
});

test.each(BAD_TRAFFIC)('%s cuts a host', async (_, misbehave) => {
  const guest = guestOf(await badHost((socket) => misbehave(socket, FROM_HOST)));
  expect(await guest.event('closed')).toMatchObject({ fault: 'bad-traffic' });
});

test('a guest may send all that it saved up during a break', async () => {
  const owner = await room();
  const guest = guestOf(owner.port);
  await guest.event('opened');
  const texts = Array.from(
    { length: FROM_GUEST.messagesASecond * FROM_GUEST.burstSeconds },
    (_, n) => `${n}`,
  );
  for (const text of texts) void guest.sendMessage({ connection: 1, text });
  await guest.closeConnection(1);
  expect(await owner.event('closed')).toMatchObject({ fault: null });
  expect(owner.texts()).toEqual(texts);
});

test('an allowance refills at its rate, up to its burst', () => {
  vi.useFakeTimers();
  const take = createAllowance(10, 2);
  expect([take(20), take(1)]).toEqual([true, false]);
  vi.advanceTimersByTime(500);
  expect([take(5), take(1)]).toEqual([true, false]);
  vi.advanceTimersByTime(60_000);
  expect([take(20), take(1)]).toEqual([true, false]);
});

test('a guest that does not read is cut', async () => {
  const owner = await room();
  (await client(owner.port))?.pause();
  const text = 'x'.repeat(FROM_HOST.messageBytes);
  for (let n = 0; n < 40; n++) await owner.sendMessage({ connection: -1, text });
  expect(await owner.event('closed')).toMatchObject({ fault: 'bad-traffic' });
});

test('a browser and plain HTTP are refused, and compression is declined', async () => {
  const owner = await room();
  expect(await client(owner.port, { origin: 'http://localhost' })).toBeNull();
  await expect(fetch(`http://${host}:${owner.port}/`)).rejects.toThrow();
  expect(owner.events).toEqual([]);
  expect((await client(owner.port, { perMessageDeflate: true }))?.extensions).toBe('');
});

// Other systems have only one loopback address, which is enough for the limit on one.
const LOOPBACKS =
  process.platform === 'linux' ? ['127.0.0.1', '127.0.0.2', '127.0.0.3', '127.0.0.4'] : [host];

test('connections are limited for each address and in all', async () => {
  const { port } = await room();
  let admitted = 0;
  for (const [index, localAddress] of LOOPBACKS.entries()) {
    for (let n = 0; n <= MAX_CONNECTIONS_AN_ADDRESS; n++)
      if (await client(port, { localAddress })) admitted++;
    expect(admitted).toBe(Math.min(MAX_CONNECTIONS, (index + 1) * MAX_CONNECTIONS_AN_ADDRESS));
  }
});

test('an address may not connect again and again', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const { port } = await room();
  for (let n = 0; n < ARRIVALS.aSecond * ARRIVALS.burstSeconds; n++) await closing(rawClient(port).end());
  expect(await client(port)).toBeNull();
  vi.advanceTimersByTime(1000);
  expect(await client(port)).not.toBeNull();
});

test('no bytes, before, inside or after a handshake, harm the room', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const owner = await room();
  const start = fc.oneof(fc.constant(UPGRADE.length), fc.nat(UPGRADE.length));
  await fc.assert(
    fc.asyncProperty(start, fc.uint8Array({ maxLength: 200 }), async (length, bytes) => {
      vi.advanceTimersByTime(1000);
      await closing(rawClient(owner.port).end(Buffer.concat([Buffer.from(UPGRADE.slice(0, length)), bytes])));
    }),
    { seed: 1, numRuns: 300 },
  );
  const count = (kind: string) => owner.events.filter((event) => event.kind === kind).length;
  expect(count('opened')).toBeGreaterThan(100);
  await expect.poll(() => count('closed')).toBe(count('opened'));
  await guestOf(owner.port).event('opened');
});
