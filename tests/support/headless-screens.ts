// The headless app with a router, a keyboard and pads. Nothing is drawn, so what reaches a menu is only listed.
// Needs `useGameTimers`.
import { onTestFinished, vi } from 'vitest';
import type { InputSource } from '../../renderer/input/browser-devices';
import type { DeviceReports, Pad } from '../../renderer/input/devices';
import { type Command, watchCommands } from '../../renderer/input/menu-commands';
import { createRouterAndInput, type Services } from '../../renderer/ui/services';
import { offerWizard } from '../../renderer/ui/settings/pad-setup';
import { watchShortcuts } from '../../renderer/ui/shortcuts';
import type { Bridge } from '../../shared/ipc';
import type { PadChange } from './electron/pad';
import type { HeadlessApp } from './headless-app';
import { type Control, KNOWN_PADS, type KnownPad, releaseOf } from './pads';

/** How long a tap is held, and how long passes after it. */
const TAP_MS = 40;

function hands<Name>(set: (name: Name, down: boolean) => void) {
  return {
    down: (name: Name) => set(name, true),
    up: (name: Name) => set(name, false),
    tap(...names: Name[]) {
      for (const name of names)
        for (const down of [true, false]) {
          set(name, down);
          vi.advanceTimersByTime(TAP_MS);
        }
    },
  };
}

export function withScreens(app: HeadlessApp) {
  // The data folder cannot be removed while it is being written to.
  onTestFinished(app.settled);
  // Rumble looks for a pad's motors.
  vi.stubGlobal('navigator', { getGamepads: () => [] });
  let reports!: DeviceReports;
  let focused = true;
  const source: InputSource = {
    hasFocus: () => focused,
    watch: (given) => (reports = given),
    watchKeyCaps() {},
  };
  const clipboard = { text: '' };
  const system: Record<string, (payload: never) => unknown> = {
    keepAwake() {},
    readClipboard: () => clipboard.text,
    writeClipboard: (text: string) => void (clipboard.text = text),
  };
  const call = (name: never, payload: never) =>
    name in system ? Promise.resolve(system[name](payload)) : app.bridge.call(name, payload);
  const services = {
    ...app,
    ...createRouterAndInput(app.settings, source),
    bridge: { ...app.bridge, call } as Bridge,
    audio: { set() {}, play() {} },
  } as unknown as Services & HeadlessApp;

  /** The commands that have reached the menus. */
  const commands: Command[] = [];
  watchCommands(services.input.devices, (command) => (commands.push(command), false));
  offerWizard(services);
  watchShortcuts(services);

  const keysDown = new Set<string>();
  /** Keys go by `KeyboardEvent.code`. */
  const keys = hands((code: string, down) => {
    const modifier = ['Control', 'Alt'].find((name) => [...keysDown].some((key) => key.startsWith(name)));
    if (down && modifier && reports.shortcut(`${modifier}+${code.replace('Key', '')}`)) return;
    keysDown[down ? 'add' : 'delete'](code);
    reports.keys(keysDown, performance.now());
  });

  /** Plugs a pad into the first free slot. `waking` is what it holds as it appears. */
  function plug(model: KnownPad = KNOWN_PADS[0], waking: PadChange = {}) {
    const { pads } = services.input.devices;
    let slot = 0;
    while (pads().some((pad) => pad.slot === slot)) slot++;
    const [values, axes] = [Array<number>(model.buttons).fill(0), [...model.axes]];
    function set(change: PadChange) {
      Object.assign(values, change.buttons);
      Object.assign(axes, change.axes);
      const buttons = values.map((value) => ({ value, pressed: value > 0 }));
      reports.pad(slot, { ...model, axes, buttons }, performance.now());
    }
    set(waking);
    return {
      ...hands((name: Control, down) => set(down ? model.press[name] : releaseOf(model, model.press[name]))),
      set,
      device: pads().find((pad) => pad.slot === slot) as Pad,
      unplug: () => reports.padGone(slot, performance.now()),
    };
  }

  function blur() {
    focused = false;
    keysDown.clear();
    reports.blur(performance.now());
  }

  return { services, commands, clipboard, keys, plug, blur, focus: () => void (focused = true) };
}
