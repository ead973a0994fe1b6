// `npm run bench -- [PART...]` runs the named parts, or all of them. docs/performance.md says what each measures.
import { bundle } from '../../build/setup/bundle';
import { withVirtualDisplay } from '../../build/setup/display';
import { obtainElectron } from '../../build/setup/electron';
import { runScript, SetupError } from '../../build/setup/script';
import { ensureSystemPackages } from '../../build/setup/system-packages';
import { generator, ladder, survival } from './cpu';
import { engine, replays } from './engine';
import { latency } from './latency';
import { launch } from './launch';
import { resources } from './resources';
import { connectScreen, type Screen } from './screen';
import { script } from './script';
import { soak } from './soak';

async function onDisplay(measure: (screen: Screen) => Promise<unknown>) {
  if (process.platform !== 'linux') throw new SetupError('The parts that measure the app need Linux.');
  const { executable, folder } = obtainElectron();
  ensureSystemPackages(executable, ['Xvfb', 'openbox']);
  await bundle();
  await withVirtualDisplay(async (display) => {
    Object.assign(process.env, { DISPLAY: display, ELECTRON_OVERRIDE_DIST_PATH: folder });
    const screen = await connectScreen();
    await measure(screen).finally(screen.close);
    return 0;
  });
}

const ON_DISPLAY = Object.entries({ latency, script, launch, resources, soak }).map(
  ([name, part]) => [name, () => onDisplay(part)] as const,
);
const PARTS = new Map<string, () => unknown>([
  ...Object.entries({ engine, generator, replays, ladder, survival }),
  ...ON_DISPLAY,
]);

await runScript(async (wanted) => {
  const unknown = wanted.find((name) => !PARTS.has(name));
  if (unknown) throw new SetupError(`No part "${unknown}". The parts are ${[...PARTS.keys()].join(', ')}.`);
  for (const name of wanted.length > 0 ? wanted : PARTS.keys()) await PARTS.get(name)?.();
  return 0;
});
