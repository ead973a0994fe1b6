// Menu controls are fixed, so that no binding can lock a player out of the menus.
import type { Device, Devices } from './devices';

export type Direction = 'up' | 'down' | 'left' | 'right';
export type Command = Direction | 'confirm' | 'back' | 'start' | 'extra' | 'help' | 'previous' | 'next';

type Controls = Readonly<Record<Command, readonly string[]>>;

const KEYS: Controls = {
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  confirm: ['Enter', 'NumpadEnter'],
  back: ['Escape'],
  start: [],
  extra: ['Backspace', 'Delete'],
  help: ['F1'],
  previous: ['PageUp'],
  next: ['PageDown'],
};

const PAD: Controls = {
  up: ['up', 'stick-up'],
  down: ['down', 'stick-down'],
  left: ['left', 'stick-left'],
  right: ['right', 'stick-right'],
  confirm: ['south'],
  back: ['east'],
  start: ['start'],
  extra: ['west'],
  help: ['north'],
  previous: ['l1'],
  next: ['r1'],
};

/** Swapped, so that the button labelled A confirms. */
const NINTENDO: Controls = { ...PAD, confirm: PAD.back, back: PAD.confirm };

const COMMANDS = Object.keys(KEYS) as Command[];
const REPEAT_DELAY_MS = 350;
const REPEAT_MS = 60;

export const isDirection = (command: Command): command is Direction =>
  command === 'up' || command === 'down' || command === 'left' || command === 'right';

export const menuControls = (device: Device): Controls =>
  device.kind === 'keyboard' ? KEYS : device.family === 'nintendo' ? NINTENDO : PAD;

export const commandOf = (device: Device, control: string): Command | undefined =>
  COMMANDS.find((command) => menuControls(device)[command].includes(control));

/** Calls `runCommand` for each menu command. A held direction repeats for as long as it returns true. */
export function watchCommands(
  devices: Devices,
  runCommand: (command: Command, repeats: number) => boolean,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function run(device: Device, control: string, command: Command, repeats: number): void {
    clearTimeout(timer);
    const again = (): void => {
      if (devices.held(device).has(control)) run(device, control, command, repeats + 1);
    };
    if (runCommand(command, repeats) && isDirection(command))
      timer = setTimeout(again, repeats === 0 ? REPEAT_DELAY_MS : REPEAT_MS);
  }
  devices.listen((change) => {
    for (const control of change.pressed) {
      const command = commandOf(change.device, control);
      if (!command) continue;
      run(change.device, control, command, 0);
      break;
    }
    return false;
  });
}
