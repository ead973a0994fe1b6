/**
 * The language, script and region of a system's locale, as a tag that `Intl` accepts. Systems also give names such
 * as `C` and `en-US@posix`, on which `Intl` throws.
 */
export const localeTag = (system: string): string =>
  /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?\b/i.exec(system.replaceAll('_', '-'))?.[0] ?? 'en-US';
