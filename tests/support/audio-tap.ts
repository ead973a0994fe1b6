// Hears what the live game sends to the speakers.
import type { Page } from '@playwright/test';

declare global {
  interface Window {
    heard?: AnalyserNode;
  }
}

/** A prelude that puts a tap on the page's audio output. */
export function tapAudio() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (this: AudioNode, target: AudioNode) {
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext)
      Reflect.apply(connect, this, [(window.heard = new AnalyserNode(this.context, { fftSize: 8192 }))]);
    return Reflect.apply(connect, this, [target]);
  } as typeof connect;
}

/** The peak of the last fraction of a second. */
export const loudness = (page: Page) =>
  page.evaluate(() => {
    const samples = new Float32Array(8192);
    if (window.heard?.context.state === 'running') window.heard.getFloatTimeDomainData(samples);
    return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  });
