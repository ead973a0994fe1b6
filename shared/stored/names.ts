import * as v from 'valibot';

/** In characters as a reader counts them. */
export const NAME_LENGTH = 16;
export const DEFAULT_NAME = 'Player';

export const graphemes = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** Room for `NAME_LENGTH` characters made of many code points each, such as emoji. */
const NAME_UNITS = 256;

export const nameSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.minLength(1),
  v.maxLength(NAME_UNITS),
);

/** What was typed, as a name: one line, trimmed, and no longer than a name may be. */
export const tidyName = (typed: string): string =>
  graphemes(
    typed
      .normalize()
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim(),
  )
    .slice(0, NAME_LENGTH)
    .join('')
    .slice(0, NAME_UNITS)
    .trim();

/** An id is safe as a file name on every system. */
export const idSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[0-9a-z-]{1,64}$/));

/** `stem` with the lowest number that none of `others` has. */
export function unusedName(stem: string, others: readonly { readonly name: string }[]): string {
  for (let number = 1; ; number++)
    if (!others.some(({ name }) => sameName(name, `${stem} ${number}`))) return `${stem} ${number}`;
}

export const dateSchema: v.GenericSchema<string> = v.pipe(v.string(), v.isoTimestamp());

/** Names that differ only in case would be taken for each other. */
export const sameName = (a: string, b: string): boolean =>
  a.normalize().toLowerCase() === b.normalize().toLowerCase();
