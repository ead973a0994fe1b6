import { readFileSync } from 'node:fs';
import * as v from 'valibot';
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
  | { readonly kind: 'bad'; readonly why: string };

const UNNAMED = 'has a bad value';

function faultOf(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  return issue.message === UNNAMED && path ? `${UNNAMED} at "${path}"` : issue.message;
}

export function parseStored<T>(format: Format<T>, bytes: Uint8Array): ReadResult<T> {
  let text: string;
  try {
    text = decodeText(bytes);
  } catch (error) {
    return { kind: 'bad', why: messageOf(error) };
  }
  if (!text.trim()) return { kind: 'bad', why: 'is empty' };
  const deepest = MAX_NESTING + (format.wrapperDepth ?? 0);
  if (nestsDeeperThan(deepest, text))
    return { kind: 'bad', why: `is nested more than ${deepest} levels deep, which is the limit` };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const foreign = format.tag && !text.trimStart().startsWith('{');
    return { kind: 'bad', why: foreign ? `is not ${format.tag.name}` : 'is cut short or garbled' };
  }
  if (format.tag && !(isRecord(json) && json.format === format.tag.format))
    return { kind: 'bad', why: `is not ${format.tag.name}` };
  if (!isRecord(json)) return { kind: 'bad', why: 'does not hold what it should' };
  const { version, ...stored } = json;
  if (typeof version !== 'object' && Number(version) > versionOf(format)) return { kind: 'later' };
  // Without a usable version, every migration is tried. Each leaves alone what is already in its new form.
  const known = typeof version === 'number' && Number.isInteger(version) && version >= 1;
  const contents = format.migrations
    .slice(known ? version - 1 : 0)
    .reduce((old, migrate) => migrate(old), stored);
  const parsed = v.safeParse(format.schema, contents, { abortEarly: true, message: UNNAMED });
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
    return { kind: 'bad', why: `cannot be read: ${causeOf(error, 'reading')}` };
  }
}
