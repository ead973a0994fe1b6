// Days of the calendar, written as `2026-12-26`. A day has no time zone, and days sort as text.
import { range } from '../util';

const digits = (value: number, length: number): string => String(value).padStart(length, '0');

/** `month` and `date` count from 1. */
export const dayOf = (year: number, month: number, date: number): string =>
  `${digits(year, 4)}-${digits(month, 2)}-${digits(date, 2)}`;

/** As `2026-12`. */
export const monthOf = (day: string): string => day.slice(0, 7);

export const dateOf = (day: string): number => Number(day.slice(8));

/** Days since 1 March of year 0. A year counted from March ends with its leap day. */
function daysUntil(year: number, month: number, date: number): number {
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * (month < 3 ? month + 9 : month - 3) + 2) / 5) + date - 1;
}

const yearAndMonth = (text: string): [number, number] => [Number(text.slice(0, 4)), Number(text.slice(5, 7))];

/** Rises by one from each day to the next. */
export const dayNumber = (day: string): number => daysUntil(...yearAndMonth(day), dateOf(day));

/** From 1 for Monday to 7 for Sunday. */
export const weekdayOf = (day: string): number => ((dayNumber(day) + 2) % 7) + 1;

export function daysIn(month: string): string[] {
  const [year, number] = yearAndMonth(month);
  const length = daysUntil(year, number + 1, 1) - daysUntil(year, number, 1);
  return range(1, length).map((date) => dayOf(year, number, date));
}
