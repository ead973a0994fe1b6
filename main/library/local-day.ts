const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** The day in this computer's time zone, as `2026-12-26`. Empty for a date that could not be read. */
export function localDay(when: string | Date): string {
  const date = new Date(when);
  if (Number.isNaN(date.getTime())) return '';
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}
