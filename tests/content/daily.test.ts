import { expect, test } from 'vitest';
import { dailyGame } from '../../shared/content/daily';
import { dayNumber, daysIn, weekdayOf } from '../../shared/content/days';
import { advance, createMatch } from '../../shared/engine/match';
import { seatSetup } from '../../shared/engine/setup';
import { shapeAt } from '../../shared/rules/dealt-shapes';
import { dailyTable } from '../../shared/stored/daily-results';
import { medalTargets } from '../../shared/stored/medals';
import { range } from '../../shared/util';
import { mashing } from '../engine/random-play';

/** The day's table, seed, first pieces and holes, and what the same 80 presses score in it. */
function describeDay(day: string) {
  const { rules, mode, seed } = dailyGame(day);
  const match = createMatch({ rules, mode, seed, seats: [seatSetup()] });
  const [seat] = match.seats;
  const pieces = [seat.piece?.shape, ...seat.queue.slice(0, 6).map((shape) => shapeAt(rules, shape))];
  const holes = seat.board.rows.map(({ cells }) => cells.indexOf(0)).join('');
  const log = mashing(1, 0, 80);
  advance(match, log, log[log.length - 1].time);
  const table = dailyTable(day);
  const names = pieces.map((shape) => shape?.name).join('');
  return [day, table.mode, table.goal, table.rules, seed, names, holes || '-', seat.tally.score].join(' ');
}

// Friends on different releases must get the same game. Never update this list.
test('the games of these dates are fixed', () => {
  const days = [...daysIn('2027-01').slice(0, 15), '2026-12-26', '2028-02-29', '1970-01-01', '2100-03-01'];
  expect(days.map(describeDay)).toEqual([
    '2027-01-01 ultra 0 sticky 3844855801 JISLZTO - 203',
    '2027-01-02 dig 10 cascade 839835380 TIOLZSJ 0424292648 31',
    '2027-01-03 sprint 20 modern 4276641532 ZSJTLIO - 194',
    '2027-01-04 ultra 0 league 73626976 ZOLIJTS - 282',
    '2027-01-05 dig 18 sticky 3762053249 LOZSJIT 8490936107 33',
    '2027-01-06 sprint 40 cascade 4147250492 LZTJOSI - 176',
    '2027-01-07 ultra 0 modern 675474334 OJILSZT - 168',
    '2027-01-08 dig 10 sticky 258404157 LOTZIJS 2783931583 47',
    '2027-01-09 sprint 40 modern 113939717 TLJSIOZ - 217',
    '2027-01-10 ultra 0 cascade 709588459 TJOSLZI - 200',
    '2027-01-11 dig 10 modern 3212396668 OJLSTIZ 2463065406 66',
    '2027-01-12 sprint 20 sticky 4192221223 JIOZLST - 200',
    '2027-01-13 ultra 0 blast 506468062 SJOITLZ - 277',
    '2027-01-14 dig 18 cascade 3346860774 ILJOTSZ 8134823213 23',
    '2027-01-15 sprint 20 league 671187761 SITZJOL - 276',
    '2026-12-26 ultra 0 cascade 3784371329 ILZSTJO - 160',
    '2028-02-29 dig 18 sticky 3140670629 LJZSTIO 4282798525 29',
    '1970-01-01 dig 10 cascade 1164695256 ISLTJOZ 7875865624 141',
    '2100-03-01 dig 10 sticky 893456648 LZTSJIO 7924153284 139',
  ]);
});

test('each day of a year has its own seed, another mode than the day before, and four medals', () => {
  const days = range(1, 12).flatMap((month) => daysIn(`2027-${String(month).padStart(2, '0')}`));
  const tables = days.map(dailyTable);
  expect(new Set(days.map((day) => dailyGame(day).seed)).size).toBe(365);
  expect(tables.filter(({ mode }, index) => mode === tables[index - 1]?.mode)).toEqual([]);
  expect(tables.filter((table) => medalTargets(table).length !== 4)).toEqual([]);
});

test.each(['1970-01', '2000-02', '2026-12', '2027-02', '2028-02', '2100-02'])(
  'the days of %s agree with Date',
  (month) => {
    const dates = range(1, 31)
      .map((date) => new Date(Date.parse(`${month}-01`) + (date - 1) * 86_400_000))
      .filter((date) => date.toISOString().startsWith(month));
    expect(
      daysIn(month).map((day) => [day, dayNumber(day) - dayNumber('1970-01-01'), weekdayOf(day)]),
    ).toEqual(
      dates.map((date) => [date.toISOString().slice(0, 10), +date / 86_400_000, date.getUTCDay() || 7]),
    );
  },
);
