// A kind of stored JSON file: its version, migrations and schema.
import type { Schema } from '../schema';

/** A kind of JSON file. The file is `{ version, ...contents }`. */
export interface Format<T> {
  /** `migrations[n]` turns version n + 1 into n + 2, so the current version is one more than their number. */
  readonly migrations: readonly ((old: Record<string, unknown>) => Record<string, unknown>)[];
  /** The schema's error messages are shown to the player, after the name of the file. */
  readonly schema: Schema<T>;
  /** For a file that may come from anywhere: its `format` field, and what to call it. */
  readonly tag?: { readonly format: string; readonly name: string };
  /** Spaces to indent by; none for a file that people do not edit. */
  readonly indent: number;
}

export const versionOf = (format: Format<unknown>): number => format.migrations.length + 1;

export const storedText = <T extends object>(format: Format<T>, value: T): string =>
  `${JSON.stringify({ version: versionOf(format), ...value }, null, format.indent)}\n`;
