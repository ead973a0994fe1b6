// Ctrl or Cmd with C, V, Z and Y, on Practice's screens.
import { isPractice } from '../../../shared/engine/goals';
import { actionOf } from '../../../shared/stored/bindings';
import { KEYBOARD } from '../../input/devices';
import { type GameController, isRunning, redo, undo } from '../../play/game-controller';
import { seatBindings } from '../../play/seating';
import type { Services } from '../services';
import { copyPosition, pastePosition } from './fumen-clipboard';

/** Whether a Ctrl key that is down is one of the player's buttons, so that it makes no shortcut. */
function playsWithCtrl({ input }: Services, game: GameController): boolean {
  const bindings = isRunning(game) && seatBindings(game, 0)(KEYBOARD);
  const held = [...input.devices.held(KEYBOARD)];
  return held.some((key) => key.startsWith('Control') && bindings && actionOf(bindings, key));
}

/** By letter, for the screen on top. */
function shortcutsNow(services: Services): Readonly<Record<string, () => void>> {
  const { top } = services.router;
  const paste = { v: () => void pastePosition(services) };
  if (top.screen === 'practice') return paste;
  if (top.screen !== 'game' && top.screen !== 'paused') return {};
  const { game } = top;
  if (!isPractice(game.config.mode) || playsWithCtrl(services, game)) return {};
  return { ...paste, c: () => void copyPosition(services, game), z: () => undo(game), y: () => redo(game) };
}

export function watchPracticeShortcuts(services: Services): void {
  services.input.devices.onShortcut((letter) => {
    const act = shortcutsNow(services)[letter];
    act?.();
    return act !== undefined;
  });
}
