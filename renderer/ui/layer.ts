// What a component can ask of the layer that it is in.
import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { InputChange } from '../input/devices';
import { update, useApp } from './app';

/** Whether the layer around a component is the top one. */
export const ActiveContext = createContext(false);

/** Sets `<body data-screen>` while the caller's layer is on top. */
export function useScreenName(name: string): void {
  const active = useContext(ActiveContext);
  useLayoutEffect(() => {
    if (active) document.body.dataset.screen = name;
  }, [active, name]);
}

/** Hears the devices before the menus do, while the caller's layer is on top. True keeps a change from them. */
export function useListener(listener: (change: InputChange) => boolean): void {
  const { devices } = useApp();
  const active = useContext(ActiveContext);
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => (active ? devices.listen((change) => latest.current(change)) : undefined), [active]);
}

/** Has screen readers say this when it first shows, and whenever it changes. */
export function useAnnouncement(announcement: string): void {
  const app = useApp();
  useEffect(() => {
    update(app, { announcement });
    return () => update(app, { announcement: '' });
  }, [announcement]);
}
