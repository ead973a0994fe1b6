// The search runs in a worker, so that it never costs a frame.
import { searchOptionsOf, levelAt, type Tempo } from '../../shared/bot/cpu-levels';
import { createCpuPlayer, type CpuPlayer } from '../../shared/bot/cpu-player';
import type { Ruleset } from '../../shared/rules/ruleset';
import type { Answers, Job, Questions } from './bot-api';

export interface Thinker {
  /** Answers come in order. Those still due when it stops never come. */
  readonly ask: <Name extends Job>(job: Name, question: Questions[Name]) => Promise<Answers[Name]>;
  readonly stop: () => void;
}

/** The worker starts with the first question. */
export function createThinker(rules: Ruleset): Thinker {
  let waiting: ((answer: never) => void)[] = [];
  let worker: Worker | null = null;
  function start(): Worker {
    const started = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
    started.onmessage = ({ data }: MessageEvent<unknown>): void => waiting.shift()?.(data as never);
    started.postMessage(rules);
    return started;
  }
  return {
    ask: (job, question) =>
      new Promise((resolve) => {
        waiting.push(resolve);
        (worker ??= start()).postMessage([job, question]);
      }),
    stop() {
      worker?.terminate();
      worker = null;
      waiting = [];
    },
  };
}

export function pilotFor(
  thinker: Thinker,
  rules: Ruleset,
  seat: number,
  level: number,
  tempo: Tempo = levelAt(level),
): CpuPlayer {
  const options = searchOptionsOf(rules, level);
  return createCpuPlayer(
    seat,
    tempo,
    (input, seed, answer) => void thinker.ask('think', { input, options, seed }).then(answer),
  );
}
