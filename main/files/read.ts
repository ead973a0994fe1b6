import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { t } from '../../shared/messages/translate';
import { firstChangedPath, isRecord, isUnknownName } from '../../shared/schema';
import { type Format, versionOf } from '../../shared/stored/file-format';
import { messageOf } from '../../shared/util';
import { causeOf, isMissing } from './causes';
import { MAX_NESTING, nestsDeeperThan } from './nesting';
import { decodeText } from './text';

export type ReadResult<T> =
  /** `loss` is the path of a field that could not be used. */
  | { readonly kind: 'read'; readonly value: T; readonly loss: string | null }
  | { readonly kind: 'missing' | 'later' }
  /** `why` is a whole sentence for the player. */
  | { readonly kind: 'bad'; readonly why: string };

/** Only a schema with a message of its own gives an issue one. */
function faultOf(issue: v.BaseIssue<unknown>): string {
  if (issue.message) return issue.message;
  const path = v.getDotPath(issue);
  return path ? t('The file has a bad value at “{path}”.', { path }) : t('The file has a bad value.');
}

export function parseStored<T>(format: Format<T>, bytes: Uint8Array): ReadResult<T> {
  let text: string;
  try {
    text = decodeText(bytes);
  } catch (error) {
    return { kind: 'bad', why: messageOf(error) };
  }
  if (!text.trim()) return { kind: 'bad', why: t('The file is empty.') };
  const deepest = MAX_NESTING + (format.wrapperDepth ?? 0);
  if (nestsDeeperThan(deepest, text))
    return {
      kind: 'bad',
      why: t('The file is nested more than {limit, number} levels deep, which is the limit.', {
        limit: deepest,
      }),
    };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (format.tag && !text.trimStart().startsWith('{')) return { kind: 'bad', why: t(format.tag.mismatch) };
    return { kind: 'bad', why: t('The file is cut short or garbled.') };
  }
  if (format.tag && !(isRecord(json) && json.format === format.tag.format))
    return { kind: 'bad', why: t(format.tag.mismatch) };
  if (!isRecord(json)) return { kind: 'bad', why: t('The file does not hold what it should.') };
  const { version, ...stored } = json;
  if (typeof version !== 'object' && Number(version) > versionOf(format)) return { kind: 'later' };
  // Without a usable version, every migration is tried. Each leaves alone what is already in its new form.
  const known = typeof version === 'number' && Number.isInteger(version) && version >= 1;
  const contents = format.migrations
    .slice(known ? version - 1 : 0)
    .reduce((old, migrate) => migrate(old), stored);
  const parsed = v.safeParse(format.schema, contents, { abortEarly: true, message: '' });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    return isUnknownName(issue) ? { kind: 'later' } : { kind: 'bad', why: faultOf(issue) };
  }
  const value = parsed.output;
  return { kind: 'read', value, loss: firstChangedPath(contents, value) ?? (known ? null : 'version') };
}

export function readStored<T>(format: Format<T>, path: string): ReadResult<T> {
  try {
    return parseStored(format, readFileSync(path));
  } catch (error) {
    if (isMissing(error)) return { kind: 'missing' };
    return { kind: 'bad', why: causeOf(error, 'reading') };
  }
}
