// The only entry point for IPC calls: it checks the sender, then the payload, and only then runs a handler.
import { type BrowserWindow, ipcMain } from 'electron';
import * as v from 'valibot';
import {
  CALL_CHANNEL,
  type Calls,
  type Handlers,
  type Payload,
  PUSH_CHANNEL,
  type Pushes,
} from '../shared/ipc';
import { pageUrl } from './app-protocol';
import { PAYLOADS } from './ipc-payloads';

const isCall = (name: unknown): name is keyof Calls =>
  typeof name === 'string' && Object.hasOwn(PAYLOADS, name);

function dispatch<Name extends keyof Calls>(
  handlers: Pick<Handlers, Name>,
  name: Name,
  payload: unknown,
): unknown {
  const parsed = v.safeParse(PAYLOADS[name], payload);
  if (!parsed.success) throw new TypeError(`Refused a bad payload for ${name}: ${parsed.issues[0].message}`);
  const handler: (checked: Payload<Name>) => unknown = handlers[name];
  return handler(parsed.output);
}

export function openGateway(window: BrowserWindow, handlers: Handlers): void {
  ipcMain.handle(CALL_CHANNEL, ({ senderFrame }, name: unknown, payload: unknown) => {
    const known =
      !window.isDestroyed() && senderFrame === window.webContents.mainFrame && senderFrame.url === pageUrl();
    if (!known) throw new TypeError('Refused a call from an unknown sender');
    if (!isCall(name)) throw new TypeError('Refused an unknown call');
    return dispatch(handlers, name, payload);
  });
}

export function push<Name extends keyof Pushes>(
  window: BrowserWindow,
  name: Name,
  value: Pushes[Name],
): void {
  if (!window.isDestroyed()) window.webContents.send(PUSH_CHANNEL, name, value);
}
