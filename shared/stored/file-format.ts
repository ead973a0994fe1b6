// A kind of stored JSON file: its version, migrations and schema.
import type { Message } from '../messages/translate';
import type { Schema } from '../schema';

/** A kind of JSON file. The file is `{ version, ...contents }`. */
export interface Format<T> {
  /** `migrations[n]` turns version n + 1 into n + 2, so the current version is one more than their number. */
  readonly migrations: readonly ((old: Record<string, unknown>) => Record<string, unknown>)[];
  /** The schema's own error messages are whole sentences for the player, each given as a function that translates it. */
  readonly schema: Schema<T>;
  /** For a file that may come from anywhere: its `format` field, and what to say of a file without it. */
  readonly tag?: { readonly format: string; readonly mismatch: Message };
  /** Spaces to indent by; none for a file that people do not edit. */
  readonly indent: number;
  /** For a file that holds the contents of other files: how many levels of nesting it adds to theirs. */
  readonly wrapperDepth?: number;
}

export const versionOf = (format: Format<unknown>): number => format.migrations.length + 1;

const ITEMS_A_PIECE = 250;

/** The text of a file as `JSON.stringify` gives it, in pieces that each take little time however long a list is. */
export function* storedPieces<T extends object>(format: Format<T>, value: T): Generator<string> {
  const { indent } = format;
  const newline = indent > 0 ? '\n' : '';
  const listEnd = `${newline}${' '.repeat(indent)}]`;
  /** `"key": contents` at its indentation, without the braces around it. */
  const field = (key: string, contents: unknown): string =>
    JSON.stringify({ [key]: contents }, null, indent).slice(1, -`${newline}}`.length);

  yield `{${field('version', versionOf(format))}`;
  for (const [key, contents] of Object.entries(value)) {
    if (contents === undefined) continue;
    if (!Array.isArray(contents) || contents.length <= ITEMS_A_PIECE) {
      yield `,${field(key, contents)}`;
      continue;
    }
    const listStart = field(key, []).slice(0, -1);
    yield `,${listStart}`;
    for (let first = 0; first < contents.length; first += ITEMS_A_PIECE) {
      const items = field(key, contents.slice(first, first + ITEMS_A_PIECE));
      yield (first > 0 ? ',' : '') + items.slice(listStart.length, -listEnd.length);
    }
    yield listEnd;
  }
  yield `${newline}}\n`;
}

export const storedText = <T extends object>(format: Format<T>, value: T): string =>
  [...storedPieces(format, value)].join('');
