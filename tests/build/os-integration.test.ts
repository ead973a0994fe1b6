// The Windows and macOS branches, against a stand-in for Electron. The packaged tests cover Linux for real.
import { getConfig } from 'app-builder-lib/out/util/config/config.js';
import { app, BrowserWindow } from 'electron';
import { afterEach, expect, test, vi } from 'vitest';
import { PROJECT_ROOT } from '../../build/setup/run-script';
import { integrateWithOs } from '../../main/os-integration';
import { bringForward } from '../../main/window';

vi.mock('../../main/window', () => ({ bringForward: vi.fn() }));
vi.mock('electron', async () => {
  const { EventEmitter } = await import('node:events');
  const windows = [{}];
  return {
    app: Object.assign(new EventEmitter(), {
      isPackaged: true,
      getName: vi.fn(),
      getVersion: vi.fn(),
      setAppUserModelId: vi.fn(),
      setAboutPanelOptions: vi.fn(),
    }),
    BrowserWindow: { getAllWindows: () => windows },
  };
});

const { appId, copyright } = await getConfig(PROJECT_ROOT, null, null);

function startOn(platform: NodeJS.Platform) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  integrateWithOs();
}

afterEach(() => void vi.restoreAllMocks());

test('on Windows the app takes the id that the installer gives its shortcuts', () => {
  startOn('win32');
  expect(app.setAppUserModelId).toHaveBeenCalledExactlyOnceWith(appId);
});

test('on macOS the About panel agrees with the package, and the Dock icon brings the window back', () => {
  startOn('darwin');
  expect(app.setAboutPanelOptions).toHaveBeenCalledWith(expect.objectContaining({ copyright }));
  app.emit('activate');
  expect(vi.mocked(bringForward).mock.calls[0][0]).toBe(BrowserWindow.getAllWindows()[0]);
});
