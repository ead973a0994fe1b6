import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cascade } from '../../shared/content/rulesets/cascade';
import { versusMode } from '../../shared/content/versus-mode';
import { versusFor } from '../support/engine';
import { replayOf } from '../support/replays';
import { running } from './start-app';
import { ms, percentile, report } from './report';
import type { Screen } from './x-display';

function twoCpus(dataDir: string) {
  const players = [0, 1].map(() => ({ profile: 'cpu-10', name: 'CPU 10', cpu: 10 }));
  const game = replayOf(versusFor(cascade, [{}, {}], { mode: versusMode(cascade, 5) }), [], { players });
  writeFileSync(join(dataDir, 'unfinished.json'), JSON.stringify({ version: 2, game }));
}

export async function script(screen: Screen) {
  const trace = await running({ prepare: twoCpus, inspectable: true }, ({ inspect }) =>
    inspect(async (page, browser) => {
      for (const name of ['title', 'paused']) {
        await page.locator(`[data-screen=${name}] :focus`).waitFor();
        await sleep(1000);
        await screen.tap('Return');
      }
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
