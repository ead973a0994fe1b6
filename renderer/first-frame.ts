/** A window that opens hidden paints nothing, so the wait ends anyway. */
const LONGEST_WAIT_MS = 500;

/** Resolves once the first screen is on the display. Work that would hold that up waits for this. */
export const firstFrame = new Promise<void>((resolve) => {
  const observer = new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve();
  });
  observer.observe({ type: 'paint', buffered: true });
  setTimeout(resolve, LONGEST_WAIT_MS);
});
