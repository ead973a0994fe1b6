import { type ElectronApplication, expect, type Page } from '@playwright/test';
import { stop } from '../../../build/setup/processes';
import { captureScreen } from './framebuffer';
import { newPad, padControls, type PadOptions } from './pad';
import type { PluggedPad } from './pad-rig';
import { focusOtherWindow, xKeyboard } from './x11';

export type GamePage = ReturnType<typeof pageControls>;
export type Game = Awaited<ReturnType<typeof gameControls>>;

/** Registers work for the end of the test. The last registered runs first. */
export type Defer = (cleanUp: () => Promise<void>) => void;

/** All that can be done without the main process, which a packaged app keeps closed. */
export function pageControls(page: Page, pads: PluggedPad[], defer: Defer, display?: string) {
  const { releaseAll, ...keys } = xKeyboard(display);
  defer(releaseAll);

  return {
    page,
    keys,
    /** The pads that were given to `launch`, in the same order. */
    pads: pads.map((pad) => padControls(page, pad)),

    async screen(name: string) {
      // Checked on every frame, since a countdown is short; the assertion then words the failure.
      const selector = `body[data-screen="${name}"]`;
      await page
        .waitForFunction((selector) => document.querySelector(selector) !== null, selector)
        .catch(() => expect(page.locator('body')).toHaveAttribute('data-screen', name, { timeout: 1000 }));
    },

    stat: async (name: string) => (await page.locator(`[data-stat="${name}"]`).textContent()) ?? '',

    async pad(slot = 0, options?: PadOptions) {
      const pad = padControls(page, newPad(slot, options));
      await pad.plug();
      return pad;
    },
  };
}

export async function gameControls(
  app: ElectronApplication,
  page: Page,
  pads: PluggedPad[],
  defer: Defer,
  display?: string,
) {
  const child = app.process();
  // The inspector can lose an answer if it interrupts the main process at work, as it may be just after start.
  const browserWindow = await app.browserWindow(page).catch(() => app.browserWindow(page));
  let closeOtherWindow: (() => Promise<void>) | undefined;
  defer(async () => closeOtherWindow?.());

  const waitForFocus = (focused: boolean) =>
    expect
      .poll(() => page.evaluate(() => document.hasFocus()), { message: 'window focus', intervals: [20] })
      .toBe(focused);

  return {
    ...pageControls(page, pads, defer, display),
    app,

    close: () => app.close(),
    kill: () => stop(child, 'SIGKILL'),

    /** Sets the size of the page, without the window's frame. */
    async resize(width: number, height: number) {
      await browserWindow.evaluate((w, size) => w.setContentSize(size.width, size.height), { width, height });
      // Chromium rounds at fractional scales, and on X11 takes a pixel off a window of the screen's exact size.
      const error = () =>
        page.evaluate(
          ([w, h]) => Math.max(Math.abs(innerWidth - w), Math.abs(innerHeight - h)),
          [width, height],
        );
      await expect.poll(error).toBeLessThanOrEqual(2);
    },

    async blur() {
      closeOtherWindow ??= await focusOtherWindow(display);
      await waitForFocus(false);
    },

    async focus() {
      await browserWindow.evaluate((w) => w.isFocused() || w.focus());
      await waitForFocus(true);
      // Only now: when a focused window closes, the focus flickers and the game sees a second blur.
      await closeOtherWindow?.();
      closeOtherWindow = undefined;
    },

    /** What the X server shows now, which can lag the page by a frame or two: read it inside `expect.poll`. */
    async framebuffer() {
      const origin = await browserWindow.evaluate((w) => w.getContentBounds());
      const scale = await page.evaluate(() => devicePixelRatio);
      const screenPixel = await captureScreen(display);
      return {
        /** Takes the page's CSS coordinates. */
        pixel: (x: number, y: number) =>
          screenPixel(Math.floor((origin.x + x) * scale), Math.floor((origin.y + y) * scale)),
      };
    },
  };
}
