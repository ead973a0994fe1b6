import { bundle } from '../../build/setup/bundle';
import { obtainElectron } from '../../build/setup/electron';
import { SetupError } from '../../build/setup/run-script';
import { ensureSystemPackages } from '../../build/setup/system-packages';
import { withVirtualDisplay } from '../../build/setup/virtual-display';

/** Builds the game, and runs `body` with a display and an Electron for the apps that it starts. */
export async function withGameDisplay(body: () => Promise<unknown>) {
  if (process.platform !== 'linux') throw new SetupError('The parts that run the app need Linux.');
  const { executable, folder } = obtainElectron();
  ensureSystemPackages(executable, ['Xvfb', 'openbox']);
  await bundle();
  await withVirtualDisplay((display) => {
    Object.assign(process.env, { DISPLAY: display, ELECTRON_OVERRIDE_DIST_PATH: folder });
    return body();
  });
}
