import { dayOf } from '../../shared/content/days';

/** The day in this computer's time zone, as `2026-12-26`. Empty for a date that could not be read. */
export function localDay(when: string | Date): string {
  const date = new Date(when);
  if (Number.isNaN(date.getTime())) return '';
  return dayOf(date.getFullYear(), date.getMonth() + 1, date.getDate());
}
