import { once } from 'node:events';
import { join } from 'node:path';
import { app, BrowserWindow, screen } from 'electron';
import type { Settings } from '../shared/stored/settings';
import { pageUrl } from './app-protocol';
import type { Store } from './files/json-store';
import { push } from './ipc-gateway';
import { MIN_SIZE, placeOnScreen } from './window-bounds';

const INK = '#12151f';
const REMEMBER_AFTER_MS = 300;

function onScreen(saved: Settings['window'] | Electron.Rectangle): Electron.Rectangle {
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea);
  return placeOnScreen(saved, areas, screen.getPrimaryDisplay().workArea);
}

function rememberPlacement(window: BrowserWindow, settings: Store<Settings>): void {
  let timer: NodeJS.Timeout | undefined;
  const remember = (): void => {
    clearTimeout(timer);
    if (window.isDestroyed() || !window.isVisible() || window.isFullScreen() || window.isMinimized()) return;
    const saved = settings.get();
    void settings.set({
      ...saved,
      window: { ...saved.window, ...window.getNormalBounds(), maximized: window.isMaximized() },
    });
  };
  const rememberSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(remember, REMEMBER_AFTER_MS);
  };
  window.on('resize', rememberSoon).on('move', rememberSoon).on('close', remember);
}

function followFullscreen(window: BrowserWindow, settings: Store<Settings>): void {
  const changed = (fullscreen: boolean): void => {
    void settings.set({ ...settings.get(), fullscreen });
    push(window, 'fullscreen', fullscreen);
  };
  window.on('enter-full-screen', () => changed(true)).on('leave-full-screen', () => changed(false));
}

/** On Linux a window is white until its page paints, whatever its background colour. */
async function loadAndShow(
  window: BrowserWindow,
  { window: placement, fullscreen }: Settings,
): Promise<void> {
  // Under Wayland `ready-to-show` may never fire.
  await Promise.race([once(window, 'ready-to-show'), window.loadURL(pageUrl()).catch(() => undefined)]);
  if (window.isDestroyed()) return;
  // Maximising a fullscreen window would end its fullscreen.
  if (placement?.maximized && fullscreen) window.once('leave-full-screen', () => window.maximize());
  else if (placement?.maximized) window.maximize();
  window.show();
}

export function createWindow(settings: Store<Settings>): BrowserWindow {
  const { window: placement, fullscreen } = settings.get();
  const window = new BrowserWindow({
    ...onScreen(placement),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    // On macOS, an explicit false would disable the window's fullscreen button.
    ...(fullscreen ? { fullscreen } : {}),
    title: 'Tumblewell',
    show: false,
    backgroundColor: INK,
    webPreferences: {
      preload: join(app.getAppPath(), 'out/main/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });
  rememberPlacement(window, settings);
  followFullscreen(window, settings);
  screen.on('display-removed', () => {
    if (!window.isDestroyed() && window.isNormal()) window.setBounds(onScreen(window.getBounds()));
  });
  void loadAndShow(window, settings.get());
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
