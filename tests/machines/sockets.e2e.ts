// The sockets and discovery beneath network play, called straight from the pages of real copies.
import { hostname } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Bridge, Calls, Payload } from '../../shared/ipc';
import { DEFAULT_PORT, type NearbyRoom, type SocketEvent } from '../../shared/network/transport';
import { expect, test } from '../support/machines';
import { quit, unpackedApp } from '../support/packages';

type Probed = { tumblewell: Bridge; heard: { events: SocketEvent[]; rooms: readonly NearbyRoom[] } };

const SLOW = { timeout: 30_000 };

async function probe(page: Page) {
  await page.evaluate(() => {
    const probed = window as unknown as Probed;
    probed.heard = { events: [], rooms: [] };
    probed.tumblewell.on('socket', (event) => probed.heard.events.push(event));
    probed.tumblewell.on('rooms', (rooms) => (probed.heard.rooms = rooms));
  });
  const heard = () => page.evaluate(() => (window as unknown as Probed).heard);
  const events = async () => (await heard()).events;
  return {
    call: <Name extends keyof Calls>(name: Name, payload: Payload<Name>) =>
      page.evaluate(([name, payload]) => (window as unknown as Probed).tumblewell.call(name, payload), [
        name,
        payload,
      ] as never),
    rooms: async () => (await heard()).rooms,
    last: async () => (await events()).at(-1),
    texts: async () => (await events()).flatMap((event) => (event.kind === 'message' ? [event.text] : [])),
  };
}

test('two copies find each other and talk over a bad link, with no socket before or after', async ({
  addMachine,
}) => {
  const [den, attic] = [await addMachine(), await addMachine()];
  await attic.delay(150, 20);
  await attic.lose(5);
  const [host, guest] = [await probe((await den.launch()).page), await probe((await attic.launch()).page)];
  const sockets = async () => [...(await den.sockets()), ...(await attic.sockets())];
  expect(await sockets()).toEqual([]);

  const room = { name: 'Zoë’s room. 名前=1', host: den.address, port: DEFAULT_PORT };
  expect(await host.call('openRoom', { port: null, name: room.name })).toEqual({
    port: room.port,
    addresses: [room.host],
  });
  expect(await guest.call('browseRooms', true)).toBeNull();
  await expect.poll(guest.rooms, SLOW).toEqual([room]);
  expect(await den.sockets()).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^tcp LISTEN .*:47474/),
      expect.stringMatching(/^udp .*:5353/),
    ]),
  );

  const asked = performance.now();
  await guest.call('connectToRoom', { connection: 1, host: room.host, port: room.port });
  await expect.poll(guest.last, { ...SLOW, intervals: [20] }).toMatchObject({ kind: 'opened' });
  // Two round trips, so the delay is real.
  expect(performance.now() - asked).toBeGreaterThan(4 * 130);
  expect(await host.last()).toEqual({ connection: -1, kind: 'opened', address: attic.address });

  const texts = Array.from({ length: 40 }, (_, n) => `message ${n} `.repeat(n + 1));
  for (const text of texts) {
    await guest.call('sendMessage', { connection: 1, text });
    await host.call('sendMessage', { connection: -1, text });
  }
  for (const end of [host, guest]) await expect.poll(end.texts, SLOW).toEqual(texts);

  await attic.cut();
  await guest.call('sendMessage', { connection: 1, text: 'during the cut' });
  await expect.poll(guest.rooms, SLOW).toEqual([]);
  expect(await host.texts()).toEqual(texts);
  await attic.mend();
  await expect.poll(guest.rooms, SLOW).toEqual([room]);
  await expect.poll(host.last, SLOW).toMatchObject({ text: 'during the cut' });

  await host.call('closeNetwork', null);
  await expect.poll(guest.last, SLOW).toEqual({ connection: 1, kind: 'closed', fault: null });
  await expect.poll(guest.rooms, SLOW).toEqual([]);
  await guest.call('closeNetwork', null);
  expect(await sockets()).toEqual([]);
});

/** A program that sends damaged copies of the first answer that it gets, and prints that answer's records. */
const NEIGHBOUR = `
  const packet = require('dns-packet');
  const socket = require('dgram').createSocket('udp4').bind(5353, () => {
    socket.addMembership('224.0.0.251', process.argv[1]);
    socket.setMulticastInterface(process.argv[1]);
    socket.setMulticastLoopback(false);
    send(packet.encode({ questions: [{ type: 'PTR', name: '_tumblewell._tcp.local' }] }));
  });
  const send = (bytes) => new Promise((sent) => socket.send(bytes, 5353, '224.0.0.251', sent));
  setTimeout(() => process.exit(1), 20000).unref();
  socket.on('message', async function answered(bytes) {
    const { answers, additionals } = packet.decode(bytes);
    if (answers.length === 0) return;
    socket.off('message', answered);
    console.log(JSON.stringify([...answers, ...additionals]));
    for (let at = 0; at < bytes.length; at++) await send(Buffer.from(bytes).fill((at * 37) % 256, at, at + 1));
    socket.close();
  });
`;

test('an announcement does not name the machine, and damaged ones do no harm', async ({ addMachine }) => {
  const [den, attic] = [await addMachine(), await addMachine()];
  const { call, rooms } = await probe((await den.launch()).page);
  await call('openRoom', { port: null, name: 'Den' });
  await call('browseRooms', true);
  const printed = await attic.run(process.execPath, '-e', NEIGHBOUR, attic.address);
  const types = new Set(JSON.parse(printed).map(({ type }: { type: string }) => type));
  expect(types).toEqual(new Set(['PTR', 'SRV', 'TXT', 'A']));
  expect(printed).not.toContain(`"${hostname()}`);
  await expect.poll(rooms, SLOW).toEqual([{ name: 'Den', host: den.address, port: DEFAULT_PORT }]);
});

test('a reload or a crash closes every socket, and a machine with no network says so', async ({
  addMachine,
}) => {
  const [den, attic] = [await addMachine({ offline: true }), await addMachine()];
  const { page, app } = await den.launch();
  const { call, last } = await probe(page);
  expect(await call('openRoom', { port: null, name: '' })).toEqual({ fault: 'no-network' });
  await call('connectToRoom', { connection: 1, host: attic.address, port: DEFAULT_PORT });
  await expect.poll(last).toEqual({ connection: 1, kind: 'closed', fault: 'no-network' });

  const crash = () =>
    app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].forcefullyCrashRenderer());
  for (const end of [() => page.reload(), crash]) {
    expect(await call('openRoom', { port: 5000, name: '' })).toEqual({ port: 5000, addresses: [] });
    expect(await den.sockets()).toHaveLength(1);
    await end();
    await expect.poll(den.sockets).toEqual([]);
  }
});

test('a checkout finds a packaged copy, and hears when it quits', async ({ addMachine }) => {
  const [den, attic] = [await addMachine(), await addMachine()];
  const { folder, executable } = unpackedApp();
  const packaged = await den.launchPackaged(join(folder, executable), { args: ['--lang=en'] });
  const [host, guest] = [await probe(packaged.page), await probe((await attic.launch()).page)];
  expect(await den.sockets()).toEqual([]);

  await guest.call('browseRooms', true);
  await host.call('openRoom', { port: 5000, name: 'Den' });
  await expect.poll(guest.rooms).toEqual([{ name: 'Den', host: den.address, port: 5000 }]);
  await guest.call('connectToRoom', { connection: 1, host: den.address, port: 5000 });
  await expect.poll(guest.last).toMatchObject({ kind: 'opened' });

  await quit(packaged);
  await expect.poll(guest.last).toEqual({ connection: 1, kind: 'closed', fault: null });
  await expect.poll(guest.rooms).toEqual([]);
});
