/** The item at an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** Looks up a table whose last entry holds for every later index. */
export const atOrLast = <T>(items: readonly T[], index: number): T =>
  at(items, Math.min(index, items.length - 1));

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** The whole numbers from `first` to `last`, both included. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
