// Applies the settings for how the game looks and sounds.
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { MENU_SONG } from '../feedback/songs';
import type { RenderOptions } from '../view/render-options';
import type { App } from './app';

/** Opening the audio device takes a while, so the first frames go first. */
const AUDIO_AFTER_MS = 300;

export const reducedMotion = ({ settings: { display }, systemCalm }: App): boolean =>
  display.motion === 'system' ? systemCalm : display.motion === 'reduced';

export const renderOptionsOf = ({ settings }: App): RenderOptions => ({
  ...settings.display,
  chainPreview: settings.chainPreview,
});

export function usePreferences(app: App): void {
  const { display, volumes } = app.settings;
  const calm = reducedMotion(app);
  useLayoutEffect(() => {
    const page = document.documentElement;
    page.style.setProperty('--scale', String(display.scale / 100));
    page.classList.toggle('calm', calm);
    page.dataset.skin = display.skin;
  }, [display, calm]);

  const [audible, setAudible] = useState(false);
  useEffect(() => void setTimeout(() => setAudible(true), AUDIO_AFTER_MS), []);
  useLayoutEffect(() => {
    // Music plays while its volume is being set, even over a paused game.
    const song = app.running && document.body.dataset.screen !== 'sound' ? app.running.song() : MENU_SONG;
    if (audible) app.audio.set({ volumes, focused: app.focused, song });
  });
}

/** Menus work through real focus and clicks, so this hears every device. */
export function playMenuSounds({ audio }: App): void {
  const menuOf = (target: EventTarget | null): Element | null =>
    target instanceof Element ? target.closest('[data-menu]') : null;
  addEventListener('focusin', ({ target, relatedTarget }) => {
    if (menuOf(target) && menuOf(target) === menuOf(relatedTarget)) audio.play(['focus']);
  });
  addEventListener(
    'click',
    ({ target }) => {
      if (!(target instanceof Element) || !menuOf(target)) return;
      if (target.closest('[data-command~="back"]')) audio.play(['back']);
      // After the click has been handled, so that a change of volume is heard at its new level.
      else if (target.closest('.stepper, .seek-bar, .keys')) setTimeout(() => audio.play(['adjust']));
      else if (target.closest('button')) audio.play(['confirm']);
    },
    { capture: true },
  );
}
