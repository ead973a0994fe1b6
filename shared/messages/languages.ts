import english from './en.json' with { type: 'json' };
import { pseudoCatalogue } from './pseudo-locale';
import { ENGLISH, type Language } from './translate';

/** The usual tag for accented, lengthened English. */
export const PSEUDO_LOCALE = 'en-XA';

export const LANGUAGE_TAGS: readonly string[] = [ENGLISH.tag, PSEUDO_LOCALE];

export const loadLanguage = (tag: string): Language =>
  tag === PSEUDO_LOCALE ? { tag, catalogue: pseudoCatalogue(english) } : ENGLISH;
