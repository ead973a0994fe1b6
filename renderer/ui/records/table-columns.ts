// The three columns of a score table that depend on what it ranks by.
import type { RankedBy } from '../../../shared/engine/goals';
import { rankingOf, type Table } from '../../../shared/stored/score-tables';
import type { GameSummary } from '../../../shared/stored/scores';
import { formatNumber, formatRate, formatSeconds } from '../format';

type Column = readonly [heading: string, show: (game: GameSummary) => string];

interface Columns {
  /** The heading of the ranked figure. */
  readonly figure: string;
  readonly others: readonly [Column, Column];
}

const LINES: Column = ['Lines', ({ tally }) => formatNumber(tally.lines)];
const PIECES: Column = ['Pieces', ({ tally }) => formatNumber(tally.pieces)];
const LEVEL: Column = ['Level', ({ level }) => String(level)];
const SPEED: Column = ['Speed', (game) => `${formatRate(game)}/s`];
const TIME: Column = ['Time', ({ time }) => formatSeconds(time)];

const COLUMNS: Partial<Record<RankedBy, Columns>> = {
  time: { figure: 'Time', others: [PIECES, SPEED] },
  endurance: { figure: 'Time', others: [LINES, SPEED] },
  grade: { figure: 'Grade', others: [LEVEL, TIME] },
};

export const columnsOf = (table: Table): Columns =>
  COLUMNS[rankingOf(table)] ?? { figure: 'Score', others: [LINES, TIME] };
