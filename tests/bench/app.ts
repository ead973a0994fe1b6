// The built game, beside the bare app in the same run.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { cascade } from '../../shared/content/rulesets/cascade';
import { versusMode } from '../../shared/content/versus';
import { withDataDir } from '../support/electron/command';
import { versusFor } from '../support/engine';
import { liveIn } from '../support/lived-in';
import { replayOf } from '../support/replays';
import { median, percentile, report } from './report';
import { running, type Start } from './running';
import type { Screen } from './screen';

const AMBER = 0xffc857;
const SAMPLES = 80;
const TO_CPU: Parameters<Screen['tap']> = ['Down', 'Return', 'Return', 'Return'];
const SPRINT = ['--mode=sprint', '--seed=1'];
const ms = (value: number) => `${value.toFixed(1)} ms`;

const againstCpu = (dataDir: string) =>
  writeFileSync(
    join(dataDir, 'settings.json'),
    JSON.stringify({ version: 2, versus: { cpu: 10, rules: 'cascade' } }),
  );

/** Across the bottom row of the first well, where only the ghost is. */
async function ghostStrip(page: Page) {
  await page.locator('[data-screen=play]').waitFor({ state: 'attached' });
  const box = await page.locator('canvas.well').first().boundingBox();
  if (!box) throw new Error('There is no well.');
  const cell = box.width / 11.4;
  return { x: box.x + cell, y: box.y + box.height - 0.8 * cell, width: 9 * cell };
}

export async function latency(screen: Screen) {
  const bare = (drawing: string) => () =>
    running({ bare: drawing }, () =>
      sleep(2000).then(() => screen.latencies({ x: 0, y: 700, width: 370 }, SAMPLES)),
    );
  const game = (start: Start, keys: Parameters<Screen['tap']>) => () =>
    running({ ...start, inspectable: true }, async ({ inspect }) => {
      const strip = await inspect((page) => screen.tap(...keys).then(() => ghostStrip(page)));
      return screen.latencies(strip, SAMPLES);
    });
  const runs = [
    bare('demand'),
    bare('change'),
    bare('always'),
    game({ args: SPRINT }, []),
    game({ prepare: againstCpu }, TO_CPU),
  ];
  // Chromium settles into a faster or a slower rhythm with each launch, so several are pooled.
  const pooled = runs.map((): number[] => []);
  for (let launches = 0; launches < 4; launches++)
    for (const [index, run] of runs.entries()) pooled[index].push(...(await run()));

  const [demand, change, always, quiet, busy] = pooled;
  const spread = (times: number[]) => `p50 ${ms(median(times))}, p95 ${ms(percentile(times, 0.95))}`;
  for (const [name, times] of Object.entries({
    'on demand': demand,
    'on change': change,
    'every frame': always,
  }))
    report(`Key to pixel, bare, drawn ${name}`, spread(times));
  report('Key to pixel, quiet well', spread(quiet), median(quiet) <= median(change));
  report(
    'Key to pixel, beside the top CPU’s effects',
    spread(busy),
    percentile(busy, 0.95) <= 1.15 * percentile(always, 0.95),
  );
}

function twoCpus(dataDir: string) {
  const players = [0, 1].map(() => ({ profile: 'cpu-10', name: 'CPU 10', cpu: 10 }));
  const game = replayOf(versusFor(cascade, [{}, {}], { mode: versusMode(cascade, 5) }), [], { players });
  writeFileSync(join(dataDir, 'unfinished.json'), JSON.stringify({ version: 1, game }));
}

export async function script(screen: Screen) {
  const trace = await running({ prepare: twoCpus, inspectable: true }, ({ inspect }) =>
    inspect(async (page, browser) => {
      await screen.tap('Return', 'Return');
      await sleep(3000);
      await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
      await sleep(30_000);
      return JSON.parse(String(await browser.stopTracing())).traceEvents as Record<string, never>[];
    }),
  );
  const { pid, tid } = trace.find(({ name }) => name === 'FireAnimationFrame') ?? {};
  const calls = trace.filter(
    (event) =>
      event.pid === pid &&
      event.tid === tid &&
      event.dur &&
      ['FunctionCall', 'RunMicrotasks'].includes(event.name),
  );
  calls.sort((a, b) => a.ts - b.ts);
  const [elapsed, worked] = (['dur', 'tdur'] as const).map((length) => {
    const frames: number[] = [];
    let done = 0;
    for (const call of calls) {
      const frame = Math.floor((call.ts - calls[0].ts) / 16_667);
      while (frames.length <= frame) frames.push(0);
      // A call inside another is counted once.
      if (call.ts >= done) frames[frame] += (call[length] ?? 0) / 1000;
      done = Math.max(done, call.ts + call.dur);
    }
    return percentile(frames, 0.99);
  });
  report('Script time a frame, two top CPUs, p99', `${ms(worked)} on a processor`, worked <= 4);
  report('The same, with time spent waiting for one', ms(elapsed), elapsed <= 4);
}

export function launch(screen: Screen) {
  return withDataDir(async (history) => {
    liveIn(history, { games: 5000 });
    const withHistory = (dataDir: string) => cpSync(history, dataDir, { recursive: true });
    const [spot, opening] = await running({ inspectable: true, prepare: withHistory }, ({ inspect }) =>
      inspect(async (page) => {
        await sleep(1500);
        const box = await page.locator('.item').first().boundingBox();
        const onScreen = await screen.onScreen({ x: Number(box?.x) + 8, y: Number(box?.y) + 30, width: 1 });
        const took = await page
          .getByRole('button', { name: 'Records' })
          .evaluate(async (button: HTMLElement) => {
            const start = performance.now();
            button.click();
            do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
            while (!document.querySelector('.row'));
            return performance.now() - start;
          });
        return [onScreen, took] as const;
      }),
    );
    const starts: Start[] = [{ bare: '' }, {}, { prepare: withHistory }];
    const times = starts.map((): number[] => []);
    for (let round = 0; round < 21; round++)
      for (const [index, start] of starts.entries()) {
        await sleep(200);
        times[index].push(
          await running(start, ({ startedAt }) =>
            screen.untilColour(spot, AMBER).then(() => performance.now() - startedAt),
          ),
        );
      }
    const [empty, fresh, lived] = times.map(median);
    report(
      'Launch to a usable title',
      `${fresh.toFixed(0)} ms, ${(fresh / empty).toFixed(2)}× the empty app’s ${empty.toFixed(0)}`,
      fresh <= 1.3 * empty,
    );
    report(
      'The same with 5,000 stored games',
      `${lived.toFixed(0)} ms; Records then opens in ${opening.toFixed(0)} ms`,
      lived <= 1.1 * fresh && opening < 100,
    );
  });
}

export async function resources(screen: Screen) {
  const empty = await running({ bare: '' }, ({ mebibytes }) => sleep(10_000).then(mebibytes));
  const polling = await running({ bare: 'polling' }, ({ busyPercent }) =>
    sleep(5000).then(() => busyPercent(10)),
  );
  const memory = (name: string, used: number) =>
    report(
      `Memory in play, ${name}`,
      `${used.toFixed(0)} MiB, ${(used / empty).toFixed(2)}× the empty app’s ${empty.toFixed(0)}`,
      used <= 1.3 * empty,
    );
  await running({}, async ({ mebibytes, busyPercent }) => {
    await sleep(2000);
    await screen.tap('Return', 'Return');
    for (let drops = 0; drops < 8; drops++) await sleep(2000).then(() => screen.tap('Left', 'space'));
    memory('solo', mebibytes());
    await screen.tap('Escape');
    await sleep(5000);
    const paused = await busyPercent(10);
    report(
      'Processor while paused',
      `${paused.toFixed(1)}% of a core; polling pads alone takes ${polling.toFixed(1)}%`,
      paused <= polling + 1,
    );
  });
  await running({ prepare: againstCpu }, async ({ mebibytes }) => {
    await sleep(2000);
    await screen.tap(...TO_CPU);
    await sleep(18_000);
    memory('against the top CPU', mebibytes());
  });
}
