export const percentile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values: readonly number[]) => percentile(values, 0.5);

export function report(measure: string, result: string, met?: boolean) {
  console.log(`${met === undefined ? '    ' : met ? 'met ' : 'MISS'}  ${measure.padEnd(52)}${result}`);
}

/** The ms that `work` takes. */
export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const ms = (value: number) => `${value.toFixed(1)} ms`;
