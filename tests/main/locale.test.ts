import { expect, test } from 'vitest';
import { localeTag } from '../../main/locale';

test.each([
  ['en-NZ', 'en-NZ'],
  ['zh-Hans-CN', 'zh-Hans-CN'],
  ['es-419', 'es-419'],
  ['de_DE.UTF-8', 'de-DE'],
  ['en-US@posix', 'en-US'],
  ['en-GB@rg=nlzzzz', 'en-GB'],
  ['ca-ES-valencia', 'ca-ES'],
  ['c', 'en-US'],
  ['POSIX', 'en-US'],
  ['', 'en-US'],
])('the system’s locale %j is passed on as %s', (system, tag) => {
  expect([localeTag(system), ...Intl.getCanonicalLocales(localeTag(system))]).toEqual([tag, tag]);
});
