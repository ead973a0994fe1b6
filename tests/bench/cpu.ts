// The CPU player, pressing its buttons on the timed engine. Tuning uses seeds from 1,000,000 up, and these do not.
import { TOP_LEVEL } from '../../shared/bot/cpu-levels';
import { perft } from '../../shared/bot/perft';
import { marathon, stages as stagesMode } from '../../shared/content/modes';
import { arcade, ARCADE_GRADES } from '../../shared/content/rulesets/arcade';
import { blast } from '../../shared/content/rulesets/blast';
import { league } from '../../shared/content/rulesets/league';
import { modern } from '../../shared/content/rulesets/modern';
import { pento } from '../../shared/content/rulesets/pento';
import { versusMode } from '../../shared/content/versus-mode';
import type { MatchEvent } from '../../shared/engine/events';
import { gradeName } from '../../shared/rules/grades';
import { range } from '../../shared/util';
import { countHalfTurns, countOtherSpins, cpuGame, soloSetup } from '../support/cpu-game';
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

const HELP_ROUNDS = 100;

/** The same seeds and seats, with and without help. */
export function gentle() {
  const [without, helped] = [false, true].map(
    (gentle) =>
      range(1, HELP_ROUNDS).filter((seed) => {
        const weaker = seed % 2;
        const seats = [0, 1].map((seat) => ({ gentle: gentle && seat === weaker }));
        const levels = [0, 1].map((seat) => (seat === weaker ? 3 : 5));
        const setup = versusFor(modern, seats, { seed, mode: versusMode(modern, 1) });
        return cpuGame(setup, { levels }).match.wins[weaker] === 1;
      }).length,
  );
  report('Level 3 against 5, without help', `won ${without} of ${HELP_ROUNDS}`);
  report(
    'Level 3 on Gentle against 5',
    `won ${helped} of ${HELP_ROUNDS}`,
    helped - without >= 0.2 * HELP_ROUNDS,
  );
}

const GAMES = 10;
const STAGES = 5;
const SEEDS = range(1, GAMES);

export function master() {
  const seats = SEEDS.map(
    (seed) => cpuGame(soloSetup(arcade, marathon, seed), { levels: [TOP_LEVEL] }).match.seats[0],
  );
  const finished = seats.filter(({ status }) => status === 'finished').length;
  const grades = seats.map(({ tally }) => gradeName(ARCADE_GRADES, tally.grade)).join(' ');
  report(
    'Top level, Arcade to level 999',
    `${finished} of ${GAMES}; grades ${grades}`,
    finished >= 0.8 * GAMES,
  );
}

/** The pieces that each cleared stage took. */
function stageLengths(level: number, seed: number) {
  const events: MatchEvent[] = [];
  cpuGame(soloSetup(blast, stagesMode, seed), {
    levels: [level],
    events,
    enough: ({ seats }) => seats[0].tally.stages >= STAGES,
  });
  const lengths = [0];
  for (const { kind } of events) {
    if (kind === 'lock') lengths[lengths.length - 1]++;
    if (kind === 'stageClear') lengths.push(0);
  }
  return lengths.slice(0, -1);
}

export function stages() {
  for (const level of [4, 7, TOP_LEVEL]) {
    const games = SEEDS.map((seed) => stageLengths(level, seed));
    const cleared = games.filter(({ length }) => length >= STAGES).length;
    const pieces = range(0, STAGES - 1).map(
      (stage) => median(games.flatMap((game) => game[stage] ?? [])) ?? '-',
    );
    report(
      `Level ${level}, Blast's first ${STAGES} stages`,
      `${cleared} of ${GAMES}; median pieces ${pieces.join(', ')}`,
      level === TOP_LEVEL ? cleared >= 0.8 * GAMES : undefined,
    );
  }
}

export function attack() {
  for (const [rules, target] of [
    [league, 0.8],
    [pento, 0.4],
  ] as const) {
    const events: MatchEvent[] = [];
    const seats = SEEDS.map(
      (seed) =>
        cpuGame(setupFor(rules, { seed, mode: { levels: 'fixed' } }), {
          levels: [TOP_LEVEL],
          events,
          enough: ({ seats: [seat] }) => seat.tally.pieces >= 300,
        }).match.seats[0],
    );
    const [pieces, sent] = (['pieces', 'attack'] as const).map((count) =>
      seats.reduce((sum, { tally }) => sum + tally[count], 0),
    );
    const topOuts = seats.filter(({ status }) => status === 'toppedOut').length;
    const [halfTurns, spins] = [countHalfTurns(events), countOtherSpins(events)];
    const turns =
      rules === league ? `; ${halfTurns} turns of 180°, ${spins} spins by pieces other than T` : '';
    report(
      `Top level's attack, ${rules.name}`,
      `${(sent / pieces).toFixed(2)} sent a piece over ${pieces}, ${topOuts} top-outs${turns}`,
      sent / pieces >= target && topOuts === 0 && (rules !== league || (halfTurns > 0 && spins > 0)),
    );
  }
}
