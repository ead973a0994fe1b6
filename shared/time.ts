// Time is whole microseconds. It passes 32 bits after 35.8 minutes, so it never goes through a bit operation.
export const MS = 1000;
export const SECOND = 1000 * MS;
export const MINUTE = 60 * SECOND;

/** A deadline that never comes. Unlike Infinity, it survives JSON. */
export const NEVER = Number.MAX_SAFE_INTEGER;

/** A duration that never runs out, yet is small enough to be added to a time. */
export const NEVER_FALLS = Math.floor(NEVER / 4);

/** Times in an input log are whole milliseconds. */
export const roundUpToMs = (time: number): number => Math.ceil(time / MS) * MS;
