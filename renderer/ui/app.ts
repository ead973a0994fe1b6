// What every screen shares. Changing it through these functions redraws the menus.
import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Library, Notice, SettingsPatch, Startup } from '../../shared/ipc';
import type { Replay } from '../../shared/stored/replay';
import { profileOf, type Settings } from '../../shared/stored/settings';
import { call, on } from '../bridge';
import { createAudio, type Audio } from '../feedback/audio';
import type { SongName } from '../feedback/songs';
import { watchKeyCaps, type KeyCaps } from '../input/control-labels';
import { isMapped, KEYBOARD, watchDevices, type Device, type Devices, type Pad } from '../input/devices';

/** A screen, or a dialog over one. Those underneath stay in the page, inert. */
export interface Layer {
  readonly key: number;
  readonly view: () => VNode;
  readonly dialog: boolean;
}

/** The game on screen, paused or not. */
export interface Running {
  /** The id of the profile whose seat a device has. */
  readonly ownerOf: (device: Device) => string | undefined;
  /** Brings up its pause menu, or its results if it has just ended. */
  readonly pause: () => void;
  /** Null while it is paused. */
  readonly song: () => SongName | null;
}

export interface App {
  readonly devices: Devices;
  readonly audio: Audio;
  settings: Settings;
  /** Empty until the score file has been read. */
  library: Library;
  /** The game that Continue would open, as last saved. */
  unfinished: Replay | null;
  running: Running | null;
  notices: readonly Notice[];
  layers: readonly Layer[];
  /** The device last used, which prompts show. */
  device: Device;
  keyCaps: KeyCaps;
  focused: boolean;
  /** Whether the system asks for less motion. */
  systemCalm: boolean;
  /** For screen readers. */
  announcement: string;
  redraw: () => void;
}

export function update(app: App, change: Partial<App>): void {
  Object.assign(app, change);
  app.redraw();
}

export function changeSettings(app: App, patch: SettingsPatch): void {
  update(app, { settings: { ...app.settings, ...patch } });
  void call('changeSettings', patch);
}

export function notify(app: App, notice: Notice): void {
  const others = app.notices.filter(({ subject }) => subject !== notice.subject);
  update(app, { notices: notice.text === null ? others : [...others, notice] });
}

/** Shows a passing message. */
export const toast = (app: App, subject: string, text: string): void =>
  notify(app, { subject, text, lasting: false });

let layersMade = 0;

export function open(app: App, view: () => VNode, dialog = false): void {
  update(app, { layers: [...app.layers, { key: layersMade++, view, dialog }] });
}

export const openDialog = (app: App, view: () => VNode): void => open(app, view, true);

/** Closes the top layer, or all but the first `keep`. */
export function close(app: App, keep = app.layers.length - 1): void {
  update(app, { layers: app.layers.slice(0, Math.max(1, keep)) });
}

export const backToTitle = (app: App): void => close(app, 1);

/** Gives a pad what the player has taught about its model, or else what is built in. */
export function recognise({ settings }: App, pad: Pad): void {
  const { layout, family } = settings.pads[pad.model] ?? pad.builtIn;
  Object.assign(pad, { layout, family });
}

export function createApp({ settings, notices, unfinished }: Startup): App {
  const devices = watchDevices({
    onConnect: (pad) => recognise(app, pad),
    tuningOf(pad) {
      const { deadZone, diagonalFilter } = profileOf(app.settings, app.running?.ownerOf(pad));
      return { threshold: deadZone / 100, diagonalFilter };
    },
  });
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  const app: App = {
    devices,
    audio: createAudio(),
    systemCalm: calm.matches,
    announcement: '',
    settings,
    library: { games: [], duels: [], extras: [], starred: [], replays: [] },
    unfinished,
    running: null,
    notices,
    layers: [],
    device: KEYBOARD,
    keyCaps: new Map(),
    focused: document.hasFocus(),
    redraw: () => undefined,
  };

  devices.observe(({ device, pressed, plug }) => {
    if (plug === 'out') update(app, app.device === device ? { device: KEYBOARD } : {});
    else if (pressed.length > 0 && app.device !== device && isMapped(device)) update(app, { device });
    else if (plug) app.redraw();
  });
  watchKeyCaps((keyCaps) => update(app, { keyCaps }));
  for (const name of ['focus', 'blur'])
    addEventListener(name, () => update(app, { focused: name === 'focus' }));
  calm.addEventListener('change', ({ matches }) => update(app, { systemCalm: matches }));
  on('fullscreen', (fullscreen) => update(app, { settings: { ...app.settings, fullscreen } }));
  on('notice', (notice) => notify(app, notice));
  return app;
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('useApp needs a Root above it');
  return app;
}
