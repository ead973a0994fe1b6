// What the menu commands do in the lobby, where each device acts for itself.
import { isCpu, type LobbySeat, seatById } from '../../shared/lobby/lobby';
import type { Device, InputChange } from '../input/devices';
import { type Command, isDirection } from '../input/menu-commands';
import {
  BAR_ITEMS,
  type BarItem,
  type LobbyController,
  needsDevice,
  put,
  seatingOf,
  seatsHeldBy,
  setReady,
  STEPPERS,
} from './lobby-controller';
import { cursorOf, goHome, homeOf, isSameSpot, moveCursor } from './lobby-cursors';
import { addCpu, canJoin, join, leave, stepRow } from './lobby-edits';
import { runNamingCommand, startNaming } from './lobby-naming';
import { seatOfReturning } from './seating';

/** What a command asks of the screen: to open an item of the bar, to close, or to say that there is no seat left. */
export type LobbyRequest = BarItem | 'close' | 'full';

/** What confirm and back do for a device just now. The prompts name them. */
export type Intent =
  | 'join'
  | 'claim'
  | 'ready'
  | 'unready'
  | 'leave'
  | 'remove'
  | 'name'
  | 'cpu'
  | 'open'
  | 'done'
  | 'home'
  | 'close';

const seatUnder = (control: LobbyController, device: Device): LobbySeat | undefined =>
  seatById(control.lobby.value, cursorOf(control, device).card);

export function confirmIntent(control: LobbyController, device: Device): Intent {
  const { row } = cursorOf(control, device);
  const seat = seatUnder(control, device);
  if (!seat) return row === 'join' || row === 'cpu' ? row : 'open';
  if (isCpu(seat)) return row === 'button' ? 'remove' : 'done';
  if (needsDevice(control, seat)) return seatsHeldBy(control, device).length > 0 ? 'remove' : 'claim';
  return row === 'player' && control.offersNew.value.has(seat.id) ? 'name' : 'ready';
}

export function backIntent(control: LobbyController, device: Device): Intent {
  const own = seatsHeldBy(control, device);
  const spot = cursorOf(control, device);
  if (own.some(({ ready }) => ready)) return 'unready';
  if (own.some(({ id }) => id === spot.card))
    return control.offersNew.value.has(spot.card) ? 'home' : 'leave';
  return isSameSpot(spot, homeOf(control, device)) ? 'close' : 'home';
}

function act(control: LobbyController, device: Device, intent: Intent): LobbyRequest | undefined {
  const { row } = cursorOf(control, device);
  const seat = seatUnder(control, device);
  if (intent === 'close') return intent;
  if (intent === 'open') return BAR_ITEMS.find((item) => item === row);
  if (intent === 'join' && !canJoin(control, device)) return 'full';
  if (intent !== 'name') goHome(control, device);
  if (intent === 'join') join(control, device);
  else if (intent === 'cpu') addCpu(control, device);
  else if (intent === 'unready') setReady(control, seatsHeldBy(control, device), false);
  else if (seat) actOnSeat(control, device, intent, seat);
  return undefined;
}

function actOnSeat(control: LobbyController, device: Device, intent: Intent, seat: LobbySeat): void {
  if (intent === 'claim') put(control.holders, seat.id, device);
  else if (intent === 'ready') setReady(control, [seat], true);
  else if (intent === 'name') startNaming(control, device, seat.id);
  else if (intent === 'leave' || intent === 'remove') leave(control, seat);
}

export function runLobbyCommand(
  control: LobbyController,
  device: Device,
  command: Command,
): LobbyRequest | undefined {
  if (runNamingCommand(control, device, command)) return undefined;
  // Start joins or readies wherever the cursor is.
  if (command === 'start') goHome(control, device);
  if (command === 'confirm' || command === 'start')
    return act(control, device, confirmIntent(control, device));
  if (command === 'back') return act(control, device, backIntent(control, device));
  if (command === 'help') return act(control, device, 'cpu');
  if (command === 'extra') return 'match';
  if (!isDirection(command)) return undefined;
  const seat = seatUnder(control, device);
  const stepper = STEPPERS.find((row) => row === cursorOf(control, device).row);
  if (seat && stepper && (command === 'left' || command === 'right'))
    stepRow(control, device, seat, stepper, command === 'left' ? -1 : 1);
  else moveCursor(control, device, command);
  return undefined;
}

/** A pad that is unplugged keeps its card, and is no longer ready. Returns whether a pad has got its card back. */
export function followPlugs(control: LobbyController, { device, plug }: InputChange): boolean {
  if (plug === 'out') {
    setReady(control, seatsHeldBy(control, device), false);
    put(control.drafts, device, undefined);
    control.joining.delete(device);
    goHome(control, device);
  }
  if (plug !== 'in') return false;
  const seat = control.lobby.value.seats[seatOfReturning(seatingOf(control), control.input.pads, device)];
  if (seat) put(control.holders, seat.id, device);
  return seat !== undefined;
}
