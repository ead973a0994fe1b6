/** A window that opens hidden paints nothing, so the wait has a timeout. */
const LONGEST_WAIT_MS = 500;

/** Resolves once the first screen is displayed. Work that would delay the first screen should await this. */
export const firstFrame = new Promise<void>((resolve) => {
  const observer = new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve();
  });
  observer.observe({ type: 'paint', buffered: true });
  setTimeout(resolve, LONGEST_WAIT_MS);
});
