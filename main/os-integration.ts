// What each desktop expects of an app, apart from its menu.
import { app, BrowserWindow, nativeImage } from 'electron';
import { join } from 'node:path';
import { t } from '../shared/messages/translate';
import { bringForward } from './window';

/** The installer gives its shortcuts the same id, which Windows uses to group the window with a pinned shortcut. */
const APP_ID = 'org.tumblewell.Tumblewell';

const icon = (): Electron.NativeImage =>
  nativeImage.createFromPath(join(app.getAppPath(), 'out/main/icon.png'));

function integrateWithMac(): void {
  app.setAboutPanelOptions({
    applicationName: app.getName(),
    applicationVersion: app.getVersion(),
    copyright: t('Copyright © The Tumblewell authors'),
  });
  // A click on the Dock icon. Closing the one window quits, so there is never a window to make anew.
  app.on('activate', () => BrowserWindow.getAllWindows().forEach(bringForward));
  if (!app.isPackaged) void app.whenReady().then(() => app.dock?.setIcon(icon()));
}

/**
 * Must be called before the window is made. On Linux the window's class, which joins it to the desktop entry,
 * comes from `desktopName` in package.json.
 */
export function integrateWithOs(): void {
  if (process.platform === 'darwin') integrateWithMac();
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  // A packaged Windows program carries its own icon, in every size.
  if (process.platform === 'linux' || (process.platform === 'win32' && !app.isPackaged)) {
    app.on('browser-window-created', (_event, window) => window.setIcon(icon()));
  }
}
