import { setTimeout as sleep } from 'node:timers/promises';
import { againstCpus } from './cpu-match-setup';
import { report } from './report';
import { running } from './start-app';
import type { Screen } from './x-display';

export async function resources(screen: Screen) {
  const empty = await running({ bare: '' }, ({ mebibytes }) => sleep(10_000).then(mebibytes));
  const polling = await running({ bare: 'polling' }, ({ busyPercent }) => sleep(5000).then(busyPercent));
  const memory = (name: string, used: number, most: number) =>
    report(
      `Memory in play, ${name}`,
      `${used.toFixed(0)} MiB, ${(used / empty).toFixed(2)}× the empty app’s ${empty.toFixed(0)}`,
      used <= most * empty,
    );
  await running({}, async ({ mebibytes, busyPercent }) => {
    await sleep(2000);
    await screen.tap('Return', 'Return');
    for (let drops = 0; drops < 8; drops++) await sleep(2000).then(() => screen.tap('Left', 'space'));
    memory('solo in a scene', mebibytes(), 1.25);
    await screen.tap('Escape');
    await sleep(5000);
    const paused = await busyPercent();
    report(
      'Processor while paused',
      `${paused.toFixed(1)}% of a core; polling pads alone takes ${polling.toFixed(1)}%`,
      paused <= polling + 1,
    );
  });
  await running({ args: againstCpus(1) }, async ({ mebibytes }) => {
    await sleep(20_000);
    memory('against the top CPU', mebibytes(), 1.3);
  });
}
