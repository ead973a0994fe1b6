// The CPU player, pressing its buttons on the timed engine. Tuning uses seeds from 1,000,000 up, and these do not.
import { TOP_LEVEL } from '../../shared/bot/cpu-levels';
import { perft } from '../../shared/bot/perft';
import { modern } from '../../shared/content/rulesets/modern';
import { pento } from '../../shared/content/rulesets/pento';
import { versusMode } from '../../shared/content/versus-mode';
import { range } from '../../shared/util';
import { cpuGame } from '../support/cpu-game';
import { fresh, matchAt, RULESETS, setupFor, versusFor } from '../support/engine';
import { median, percentile, report, timed } from './report';

const ROUNDS = 20;

export async function generator() {
  const [{ board, piece, queue }] = matchAt(setupFor(modern), fresh('IOLJS')).seats;
  const later = queue.slice(0, 4).map((shape) => modern.shapes[shape]);
  let leaves = 0;
  const times = [];
  while (times.length < 5)
    times.push(await timed(() => (leaves = piece ? perft(modern, board, piece, later) : 0)));
  const rate = leaves / median(times) / 1000;
  report('Perft depth 5', `${rate.toFixed(1)} million leaves a second`, rate >= 5);
}

export function survival() {
  for (const rules of RULESETS) {
    const goal = rules === pento ? 1000 : 10_000;
    const thoughts: number[] = [];
    const { match } = cpuGame(setupFor(rules, { seed: 71, mode: { levels: 'fixed' } }), {
      levels: [TOP_LEVEL],
      enough: ({ seats }) => seats[0].tally.pieces >= goal,
      thinking(search) {
        const start = performance.now();
        const moves = search();
        thoughts.push(performance.now() - start);
        return moves;
      },
    });
    const { pieces, attack, longestChain } = match.seats[0].tally;
    const thought = `thought p50 ${median(thoughts).toFixed(0)}, p99 ${percentile(thoughts, 0.99).toFixed(0)}, most ${percentile(thoughts, 1).toFixed(0)} ms`;
    const sent = attack / pieces;
    const met = pieces >= goal && (rules !== modern || (sent >= 0.6 && percentile(thoughts, 0.99) <= 100));
    report(
      `Top level, ${rules.name}`,
      `${pieces} pieces, ${sent.toFixed(2)} sent a piece, chains to ${longestChain}; ${thought}`,
      met,
    );
  }
}

export function ladder() {
  for (const level of range(1, TOP_LEVEL - 2)) {
    const won = range(1, ROUNDS).filter((seed) => {
      const stronger = seed % 2;
      const levels = [0, 1].map((seat) => level + (seat === stronger ? 2 : 0));
      const setup = versusFor(modern, [{}, {}], { seed, mode: versusMode(modern, 1) });
      return cpuGame(setup, { levels }).match.wins[stronger] === 1;
    }).length;
    report(`Level ${level + 2} against ${level}`, `won ${won} of ${ROUNDS}`, won >= 0.8 * ROUNDS);
  }
}
