// Which medal each CPU level earns in each table. docs/records.md says how to read it.
import { TOP_LEVEL } from '../../shared/bot/cpu-levels';
import { marathon, type ModeOption, resolveMode, SOLO_MODES } from '../../shared/content/modes';
import { RULESET_OPTIONS, type RulesetOption } from '../../shared/content/rulesets';
import { compareResults, countsForRank, type Result, resultValue } from '../../shared/engine/goals';
import type { Mode } from '../../shared/engine/setup';
import type { Match } from '../../shared/engine/state';
import { type Medal, medalForValue, medalRank, MEDALS } from '../../shared/stored/medals';
import { isTimed, rankingOf, tableOf } from '../../shared/stored/score-tables';
import { MS } from '../../shared/time';
import { range } from '../../shared/util';
import { cpuGame } from '../support/cpu-game';
import { setupFor } from '../support/engine';
import { report } from './report';

const LEVELS = [1, 3, 5, 7, 9];
/** The low levels think little and vary most, so they get the best of several games. */
const gamesAt = (level: number) => (level <= 3 ? 3 : 1);
const MOST_PIECES = 2000;

const resultOf = ({ time, seats: [{ status, progress, tally }] }: Match): Result => ({
  time: Math.floor(time / MS),
  finished: status === 'finished',
  level: progress.level,
  tally,
});

/** A game stops at platinum. Null for a race that was not finished. */
function play({ rules }: RulesetOption, mode: Mode, level: number, seed: number) {
  const table = tableOf(mode, rules);
  const by = rankingOf(table);
  const medalFor = (result: Result) =>
    countsForRank(by, result) ? medalForValue(table, resultValue(by, result)) : null;
  const enough = (match: Match) =>
    match.seats[0].tally.pieces >= MOST_PIECES || medalFor(resultOf(match)) === 'platinum';
  const result = resultOf(cpuGame(setupFor(rules, { seed, mode }), { levels: [level], enough }).match);
  if (!countsForRank(by, result)) return null;
  const [medal, value] = [medalFor(result), resultValue(by, result)];
  const text = `${medal ?? 'none'} ${isTimed(table) ? `${Math.round(value / 1000)} s` : value}`;
  return { result, medal, text };
}

function bestOf(ruleset: RulesetOption, mode: Mode, level: number) {
  const by = rankingOf(tableOf(mode, ruleset.rules));
  const best = range(1, gamesAt(level))
    .flatMap((seed) => play(ruleset, mode, level, seed) ?? [])
    .sort((a, b) => compareResults(by, a.result, b.result))
    .at(0);
  return best ?? { medal: null, text: 'no finish' };
}

/** For a medal that the first games did not show to be in reach. */
function keepTrying(ruleset: RulesetOption, mode: Mode, medal: Medal, level: number, games: number) {
  const seed = range(1, games).find(
    (each) => medalRank(play(ruleset, mode, level, each)?.medal ?? null) >= medalRank(medal),
  );
  report(`  Level ${level}, for ${medal}`, seed ? `in game ${seed}` : `not in ${games} games`, !!seed);
}

function tableMedals(ruleset: RulesetOption, option: ModeOption, goal: number) {
  const mode = resolveMode(option, ruleset, goal);
  const results = LEVELS.map((level) => bestOf(ruleset, mode, level));
  report(
    `${option.name}, ${option.goalName(goal)}, ${ruleset.rules.name}`,
    results.map(({ text }) => text.padEnd(18)).join(''),
  );
  const earned = results.map(({ medal }) => medal);
  if (!earned[0] && goal === option.goals(ruleset)[0]) keepTrying(ruleset, mode, 'bronze', 2, 100);
  if (!earned.includes('platinum')) keepTrying(ruleset, mode, 'platinum', TOP_LEVEL, 10);
  return earned;
}

/** Points rise with the level, so a high start must not hand the weakest player a high medal. */
function highStarts(ruleset: RulesetOption) {
  const starts = [1, 2, 3].map((third) => Math.round((third * ruleset.lastStartLevel) / 3));
  const results = starts.map((start) => bestOf(ruleset, resolveMode(marathon, ruleset, undefined, start), 1));
  report(
    `Level 1 from start levels ${starts.join(', ')}, ${ruleset.rules.name}`,
    results.map(({ text }) => text.padEnd(18)).join(''),
    results.every(({ medal }) => medalRank(medal) < medalRank('gold')),
  );
}

export function medals() {
  report('CPU level', LEVELS.map((level) => String(level).padEnd(18)).join(''));
  const tables = SOLO_MODES.flatMap((mode) =>
    RULESET_OPTIONS.flatMap((ruleset) => mode.goals(ruleset).map((goal) => tableMedals(ruleset, mode, goal))),
  );
  LEVELS.forEach((level, index) => {
    const count = (medal: Medal | null) =>
      `${tables.filter((earned) => earned[index] === medal).length} ${medal ?? 'none'}`;
    report(`Level ${level}, in ${tables.length} tables`, [null, ...MEDALS].map(count).join(', '));
  });
  RULESET_OPTIONS.forEach(highStarts);
}
