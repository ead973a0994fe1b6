// Days, months and weekdays in the system's regional format.
import { dayOf } from '../../../shared/content/days';
import { range } from '../../../shared/util';

/** `Date` reads a day alone as midnight in UTC. */
const format = (day: string, locale: string, options: Intl.DateTimeFormatOptions): string =>
  // The grid is of Gregorian months, whichever calendar the region prefers.
  new Date(day).toLocaleDateString(locale, { ...options, timeZone: 'UTC', calendar: 'gregory' });

export const dayName = (day: string, locale: string): string =>
  format(day, locale, { weekday: 'long', month: 'long', day: 'numeric' });

export const monthName = (month: string, locale: string): string =>
  format(`${month}-01`, locale, { month: 'long', year: 'numeric' });

/** From 1 for Monday to 7 for Sunday. */
export function firstWeekday(locale: string): number {
  const region: Intl.Locale & { readonly getWeekInfo?: () => { firstDay: number } } = new Intl.Locale(locale);
  return region.getWeekInfo?.().firstDay ?? 1;
}

/** In the order of the region's week. 1 January 2024 was a Monday. */
export const weekdayNames = (locale: string): string[] =>
  range(0, 6).map((column) =>
    format(dayOf(2024, 1, firstWeekday(locale) + column), locale, { weekday: 'short' }),
  );
