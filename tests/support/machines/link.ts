// A machine's cable to the bridge, and its faults. Each acts on both directions, and is made in the bridge's namespace.
import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { stop } from '../../../build/setup/processes';
import type { Defer } from '../electron/game';
import type { Namespace } from './namespace';

export const BRIDGE = 'lan';

/** Without snooping, multicast reaches every port from the first moment. */
export const addBridge = (hub: Namespace, name: string) =>
  hub.ip(`link add name ${name} up type bridge mcast_snooping 0`);

/** `cable` is the name of the link's end in `hub`, and `folder` one for its files. */
export function linkFaults(hub: Namespace, cable: string, folder: string, defer: Defer) {
  const [near, far, side] = ['near', 'far', 'side'].map((part) => `${cable}-${part}`);
  const plug = join(folder, cable);
  let filter: ChildProcess | undefined;
  let lossPercent = 0;

  /** Both programs end when their input closes, and so with the test. */
  function start(...command: string[]) {
    const child = spawn('nsenter', [hub.enter, ...command], { stdio: ['pipe', 'ignore', 'ignore'] });
    defer(() => stop(child, 'SIGKILL'));
    return child;
  }

  const hasCarrier = (tap: string) =>
    expect.poll(() => hub.run('ip', 'link', 'show', 'dev', tap), { intervals: [20] }).toContain('state UP');

  async function drop(percent: number) {
    const chance = percent < 100 ? `numgen random mod 1000 < ${Math.round(percent * 10)}` : '';
    const chain = `bridge faults ${cable}`;
    const rules = ['iifname', 'oifname'].map((way) => `add rule ${chain} ${way} ${cable} ${chance} drop`);
    const commands = [
      'add table bridge faults',
      `add chain ${chain} { type filter hook forward priority 0; }`,
      `flush chain ${chain}`,
    ];
    await hub.run('nft', [...commands, ...(percent > 0 ? rules : [])].join(';'));
  }

  return {
    /** Each way takes `ms`, give or take `jitterMs`. Packets that are under way when this is called are lost. */
    async delay(ms: number, jitterMs = 0) {
      if (filter) await stop(filter, 'SIGKILL');
      else {
        // cable - side bridge - near tap - wirefilter - far tap - the network's bridge
        await addBridge(hub, side);
        await hub.ip(`tuntap add dev ${near} mode tap`, `tuntap add dev ${far} mode tap`);
        await hub.ip(`link set dev ${near} up master ${side}`, `link set dev ${far} up master ${BRIDGE}`);
        start('vde_switch', '--hub', '--tap', near, '--sock', plug);
        await hasCarrier(near);
        await expect.poll(() => existsSync(join(plug, 'ctl'))).toBe(true);
      }
      filter = start('wirefilter', '-v', `${plug}:tap://${far}`, '-d', `${ms}+${jitterMs}`);
      await hasCarrier(far);
      await hub.ip(`link set dev ${cable} master ${side}`);
    },

    lose(percent: number) {
      lossPercent = percent;
      return drop(percent);
    },

    /** Every packet is lost until `mend`. Neither end is told. */
    cut: () => drop(100),
    mend: () => drop(lossPercent),
  };
}
