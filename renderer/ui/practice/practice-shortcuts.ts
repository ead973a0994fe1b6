// Ctrl or Cmd with C, V, Z and Y, on Practice's screens.
import { isPractice } from '../../../shared/engine/goals';
import { redo, undo } from '../../play/game-controller';
import type { Services } from '../services';
import { copyPosition, pastePosition } from './fumen-clipboard';

/** Those for the screen on top. */
export function practiceShortcuts(services: Services): Readonly<Record<string, () => void>> {
  const { top } = services.router;
  const paste = { 'Control+V': () => void pastePosition(services) };
  if (top.screen === 'practice') return paste;
  if ((top.screen !== 'game' && top.screen !== 'paused') || !isPractice(top.game.config.mode)) return {};
  const { game } = top;
  return {
    ...paste,
    'Control+C': () => void copyPosition(services, game),
    'Control+Z': () => undo(game),
    'Control+Y': () => redo(game),
  };
}
