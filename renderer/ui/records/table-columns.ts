// The three columns of a score table that depend on what it ranks by.
import type { RankedBy } from '../../../shared/engine/goals';
import { type Message, msg, t } from '../../../shared/messages/translate';
import { rankingOf, type Table } from '../../../shared/stored/score-tables';
import type { GameSummary } from '../../../shared/stored/scores';
import { formatNumber, formatRate, formatSeconds } from '../format';

type Column = readonly [heading: Message, show: (game: GameSummary) => string];

interface Columns {
  /** The heading of the ranked figure. */
  readonly figure: Message;
  readonly others: readonly [Column, Column];
}

const LINES: Column = [msg('Lines'), ({ tally }) => formatNumber(tally.lines)];
const PIECES: Column = [msg('Pieces'), ({ tally }) => formatNumber(tally.pieces)];
const LEVEL: Column = [msg('Level'), ({ level }) => String(level)];
const SPEED: Column = [msg('Speed'), (game) => t('{rate}/s', { rate: formatRate(game) })];
const TIME: Column = [msg('Time'), ({ time }) => formatSeconds(time)];

const COLUMNS: Partial<Record<RankedBy, Columns>> = {
  time: { figure: msg('Time'), others: [PIECES, SPEED] },
  endurance: { figure: msg('Time'), others: [LINES, SPEED] },
  grade: { figure: msg('Grade'), others: [LEVEL, TIME] },
};

export const columnsOf = (table: Table): Columns =>
  COLUMNS[rankingOf(table)] ?? { figure: msg('Score'), others: [LINES, TIME] };
