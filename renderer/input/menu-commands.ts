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

/** Returns whether a held direction is to repeat. */
type RunCommand = (command: Command, repeats: number) => boolean;

/** Takes a device's presses, and runs the first that is a command. Returns whether there was one. */
export type CommandRunner = (device: Device, pressed: readonly string[]) => boolean;

/** Only the last direction given to one runner repeats. */
export function createCommandRunner(devices: Devices, runCommand: RunCommand): CommandRunner {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function run(device: Device, control: string, repeats: number): boolean {
    const command = commandOf(device, control);
    if (!command) return false;
    clearTimeout(timer);
    const again = (): void => {
      if (devices.held(device).has(control)) run(device, control, repeats + 1);
    };
    if (runCommand(command, repeats) && isDirection(command))
      timer = setTimeout(again, repeats === 0 ? REPEAT_DELAY_MS : REPEAT_MS);
    return true;
  }
  return (device, pressed) => pressed.some((control) => run(device, control, 0));
}

/** Calls `runCommand` for each menu command of any device. */
export function watchCommands(devices: Devices, runCommand: RunCommand): void {
  const run = createCommandRunner(devices, runCommand);
  devices.listen(({ device, pressed }) => {
    run(device, pressed);
    return false;
  });
}
