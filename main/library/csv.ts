import { stringify } from 'csv-stringify/sync';
import type { SoloResult } from '../../shared/stored/scores';
import { localDay } from './local-day';

const COLUMNS: Readonly<Record<string, (game: SoloResult) => string | number | boolean>> = {
  date: (game) => game.date,
  name: (game) => game.name,
  mode: (game) => game.mode,
  goal: (game) => game.goal,
  rules: (game) => game.rulesName,
  rules_id: (game) => game.rules,
  finished: (game) => game.finished,
  score: ({ tally }) => tally.score,
  time_ms: (game) => game.time,
  lines: ({ tally }) => tally.lines,
  pieces: ({ tally }) => tally.pieces,
  start_level: (game) => game.startLevel,
  level: (game) => game.level,
  quads: ({ tally }) => tally.quads,
  spins: ({ tally }) => tally.spins,
  all_clears: ({ tally }) => tally.allClears,
  longest_chain: ({ tally }) => tally.longestChain,
  longest_combo: ({ tally }) => tally.longestCombo,
  seed: (game) => game.seed,
  seed_chosen: (game) => game.seedChosen,
  verified: (game) => game.verified,
  local_date: (game) => localDay(game.date),
  gentle: (game) => game.gentle ?? false,
  daily: (game) => game.day ?? '',
};

/**
 * A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe comes first.
 * The library's `escape_formulas` misses a formula that follows a space.
 */
const escapeFormula = (text: string): string => (/^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text);

export function csvOf(games: readonly SoloResult[]): string {
  const columns = Object.keys(COLUMNS);
  const rows = games.map((game) => Object.values(COLUMNS).map((column) => column(game)));
  return stringify(rows, {
    // The byte order mark makes Excel read it as UTF-8.
    bom: true,
    header: true,
    columns,
    record_delimiter: 'windows',
    quoted_string: true,
    cast: {
      boolean: String,
      // A spreadsheet may take whatever is quoted for text, so the days are not.
      string: (value, { header, index }) =>
        header || ['local_date', 'daily'].includes(columns[index] ?? '')
          ? { value, quoted_string: false }
          : escapeFormula(value),
    },
  });
}
