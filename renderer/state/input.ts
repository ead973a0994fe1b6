// What the screens show of the keyboard and the pads.
import { signal } from '@preact/signals';
import type { Profile } from '../../shared/stored/profiles';
import type { InputSource } from '../input/browser-devices';
import type { KeyCaps } from '../input/control-labels';
import { type Device, type Devices, isMapped, KEYBOARD, type Pad, watchDevices } from '../input/devices';
import type { SettingsStore } from './settings';

export interface InputStore {
  readonly devices: Devices;
  /** The device last used, whose buttons the prompts show. */
  readonly device: Device;
  readonly pads: readonly Pad[];
  readonly keyCaps: KeyCaps;
  /** Gives each pad the layout that the player has set up for its model, or else the built-in one. */
  readonly applyLayouts: () => void;
}

/** `ownerOf` gives the profile whose dead zone and filter apply to a pad. */
export function createInputStore(
  source: InputSource,
  settings: SettingsStore,
  ownerOf: (pad: Pad) => Profile,
): InputStore {
  const device = signal<Device>(KEYBOARD);
  const pads = signal<readonly Pad[]>([]);
  const keyCaps = signal<KeyCaps>(new Map());

  function applyLayout(pad: Pad): void {
    const { layout, family } = settings.value.pads[pad.model] ?? pad.builtIn;
    Object.assign(pad, { layout, family });
  }

  const devices = watchDevices(source, {
    onConnect: applyLayout,
    tuningOf(pad) {
      const { deadZone, diagonalFilter } = ownerOf(pad);
      return { threshold: deadZone / 100, diagonalFilter };
    },
  });
  devices.observe((change) => {
    if (change.plug) pads.value = devices.pads();
    if (change.plug === 'out' && device.value === change.device) device.value = KEYBOARD;
    if (change.pressed.length > 0 && isMapped(change.device)) device.value = change.device;
  });
  source.watchKeyCaps((caps) => (keyCaps.value = caps));

  return {
    devices,
    get device() {
      return device.value;
    },
    get pads() {
      return pads.value;
    },
    get keyCaps() {
      return keyCaps.value;
    },
    applyLayouts() {
      devices.pads().forEach(applyLayout);
      pads.value = devices.pads();
    },
  };
}
