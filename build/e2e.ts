import { bundle } from './setup/bundle';
import { withVirtualDisplay } from './setup/display';
import { obtainElectron } from './setup/electron';
import { exitCode, spawnTool } from './setup/processes';
import { runScript } from './setup/script';
import { ensureSystemPackages, type Program } from './setup/system-packages';

const HARNESS_PROGRAMS: Program[] = ['xdotool', 'xwd', 'xlogo', 'xprop', 'setxkbmap'];
const DISPLAY_PROGRAMS: Program[] = ['Xvfb', 'openbox'];

await runScript(async (args) => {
  const { executable, folder } = obtainElectron();
  const headless = process.platform === 'linux' && !process.env.DISPLAY;
  ensureSystemPackages(executable, [...HARNESS_PROGRAMS, ...(headless ? DISPLAY_PROGRAMS : [])]);
  await bundle();

  const runTests = (display?: string): Promise<number> => {
    const env = { ELECTRON_OVERRIDE_DIST_PATH: folder, DISPLAY: display };
    const playwright = spawnTool('@playwright/test/cli', ['test', ...args], env);
    // SIGINT is the one signal on which Playwright closes what its tests have started.
    return exitCode(playwright, () => playwright.kill('SIGINT'));
  };
  return headless ? withVirtualDisplay(runTests) : runTests(process.env.DISPLAY);
});
