// Machines on a network of their own. Each is a network namespace with an X display and a data folder. The bridge
// that joins them is in a namespace too, and there is no route out.
import { chmod, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { startVirtualDisplay } from '../../../build/setup/virtual-display';
import { test as base } from '../packages';
import { launchGame, type LaunchOptions, type Place, type TestContext } from '../electron/launch';
import { launchPackaged, type PackagedOptions } from '../electron/packaged';
import { addBridge, BRIDGE, linkFaults } from './link';
import { createNamespace, type Namespace } from './namespace';

export { expect } from '../electron';

export type Machine = Awaited<ReturnType<typeof createMachine>>;

interface MachineOptions {
  /** Leaves the machine with loopback alone. */
  offline?: boolean;
}

async function createMachine(
  hub: Namespace,
  number: number,
  folder: string,
  { offline }: MachineOptions,
  shared: TestContext,
) {
  const { defer } = shared;
  const [address, cable] = [`10.47.0.${number}`, `cable${number}`];
  const dataDir = join(folder, `machine${number}`);
  await mkdir(dataDir);
  const namespace = await createNamespace(defer);
  await hub.ip(
    `link add name ${cable} type veth peer name eth0 netns ${namespace.pid}`,
    `link set dev ${cable} up master ${BRIDGE}`,
  );
  if (!offline) await namespace.ip(`address add ${address}/24 dev eth0`, 'link set dev eth0 up');
  // A display has one keyboard focus.
  const { display, close } = await startVirtualDisplay();
  defer(close);

  const context = { ...shared, dataDir };
  const place: Place = {
    display,
    enter: namespace.enter,
    wrapper: join(import.meta.dirname, 'enter.sh'),
    relayPort: namespace.relayPort,
  };

  return {
    address,
    dataDir,
    ...linkFaults(hub, cable, folder, defer),
    /** The sockets that the game holds, without those by which the test drives it. */
    sockets: namespace.sockets,
    /** Runs a program on this machine, and gives what it printed. */
    run: namespace.run,
    launch: (options: LaunchOptions = {}) => launchGame(options, context, place),
    launchPackaged: (executable: string, options: PackagedOptions = {}) =>
      launchPackaged(executable, options, context, place),
  };
}

/** Adds `addMachine`. The machines of one test share a network. */
export const test = base.extend<{ addMachine: (options?: MachineOptions) => Promise<Machine> }>({
  addMachine: async ({ testContext }, use) => {
    const { dataDir, defer } = testContext;
    // A game that is started as an ordinary user must reach its own folder inside.
    await chmod(dataDir, 0o755);
    const hub = await createNamespace(defer);
    await addBridge(hub, BRIDGE);
    let count = 0;
    await use((options = {}) => createMachine(hub, ++count, dataDir, options, testContext));
  },
});
