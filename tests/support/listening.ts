// Hears what the live game sends to the speakers.
import type { Page } from '@playwright/test';

declare global {
  interface Window {
    heard?: AnalyserNode;
  }
}

/** Reloads the page with a tap on its audio output. */
export async function tapAudio(page: Page) {
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (this: AudioNode, target: AudioNode) {
      if (target instanceof AudioDestinationNode)
        Reflect.apply(connect, this, [(window.heard = new AnalyserNode(this.context, { fftSize: 8192 }))]);
      return Reflect.apply(connect, this, [target]);
    } as typeof connect;
  });
  await page.reload();
  await page.locator('body[data-screen=title]').waitFor({ state: 'attached' });
}

/** The peak of the last fraction of a second. */
export const loudness = (page: Page) =>
  page.evaluate(() => {
    const samples = new Float32Array(8192);
    if (window.heard?.context.state === 'running') window.heard.getFloatTimeDomainData(samples);
    return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  });
