// Headless apps that reach each other through a stand-in for the main process's sockets, which delivers in order.
import { vi } from 'vitest';
import { createNetworkStore } from '../../renderer/state/network';
import type { Route } from '../../renderer/ui/routes';
import { openNetworkLobby } from '../../renderer/ui/versus/open-lobby';
import type { Bridge } from '../../shared/ipc';
import { DEFAULT_PORT, type SocketEvent } from '../../shared/network/transport';
import { folderWith } from '../main/temp-folder';
import { startHeadless } from '../support/headless-app';
import { withScreens } from '../support/headless-screens';

const DELAY_MS = 20;
export const ADDRESS = { host: '10.0.0.1', port: DEFAULT_PORT };

interface End {
  push: (event: SocketEvent) => void;
  links: Map<number, { end: End; connection: number }>;
}

export const useRoomTimers = () =>
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance', 'Date'],
  });

export const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

/** Returns how to add a machine. At most one of them hosts at a time. */
export function createHouseholds() {
  let listening: End | null = null;
  let incoming = 0;
  const deliver = (end: End, event: SocketEvent) => setTimeout(() => end.push(event), DELAY_MS);

  function socketCalls(end: End): Record<string, (payload: never) => unknown> {
    function closeConnection(connection: number) {
      const far = end.links.get(connection);
      end.links.delete(connection);
      if (far) deliver(far.end, { connection: far.connection, kind: 'closed', fault: null });
    }
    return {
      closeConnection,
      openRoom() {
        listening = end;
        return { port: ADDRESS.port, addresses: [ADDRESS.host] };
      },
      connectToRoom({ connection }: { connection: number }) {
        if (!listening) return deliver(end, { connection, kind: 'closed', fault: 'refused' });
        end.links.set(connection, { end: listening, connection: --incoming });
        listening.links.set(incoming, { end, connection });
        deliver(listening, { connection: incoming, kind: 'opened', address: '10.0.0.2' });
        return deliver(end, { connection, kind: 'opened', address: ADDRESS.host });
      },
      sendMessage({ connection, text }: { connection: number; text: string }) {
        const far = end.links.get(connection);
        if (far) deliver(far.end, { connection: far.connection, kind: 'message', text });
      },
      closeNetwork() {
        if (listening === end) listening = null;
        [...end.links.keys()].forEach(closeConnection);
      },
    };
  }

  /** It opens a lobby as `--host` or `--join` does, and each of its pads takes a seat. */
  return async function add(kind: 'host' | 'join', padCount = 1, versus: object = {}) {
    const settings = JSON.stringify({ version: 2, versus: { rounds: 1, ...versus } });
    const app = await startHeadless(folderWith({ 'settings.json': settings }));
    const end: End = { push() {}, links: new Map() };
    const calls = socketCalls(end);
    const bridge = {
      on: (name: string, listener: End['push']) => name === 'socket' && (end.push = listener),
      call: (name: never, payload: never) =>
        name in calls ? Promise.resolve(calls[name](payload)) : app.bridge.call(name, payload),
    } as unknown as Bridge;
    const screens = withScreens({ ...app, bridge, network: createNetworkStore(bridge) });
    const { services } = screens;
    const { router, notices } = services;
    openNetworkLobby(services, { kind, ...ADDRESS, code: '1' });
    const { control } = router.top as Route<'lobby'>;
    await pass(200);
    const pads = Array.from({ length: padCount }, () => screens.plug());
    for (const pad of pads) pad.tap('south');
    await pass(200);
    return {
      ...screens,
      pads,
      control,
      screen: () => router.top.screen,
      game: () => (router.gameRoute as Route<'game'>).game,
      told: () => notices.value.map(({ text }) => text),
    };
  };
}

export type Household = Awaited<ReturnType<ReturnType<typeof createHouseholds>>>;
