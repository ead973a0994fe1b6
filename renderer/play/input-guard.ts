import { isBound } from '../input/binding-lookup';
import type { Devices } from '../input/devices';
import type { GameController } from './game-controller';
import { seatBindings } from './seating';

/** Presses closer together than this count as repeated drops left over from the game. */
const REPEAT_GAP_MS = 900;

/**
 * Stops repeated presses of a drop button at the end of a game from operating the menu that follows.
 * The guard ends once those presses stop, or when anything else is pressed after `graceMs`.
 */
export function ignoreRepeatedDrops(devices: Devices, game: GameController, graceMs: number): void {
  const ended = performance.now();
  let last = ended;
  const stop = devices.listen(({ device, pressed, time }) => {
    if (pressed.length === 0) return false;
    const repeated =
      time - last < REPEAT_GAP_MS &&
      game.config.seats.some((_, seat) => isBound(seatBindings(game, seat), device, 'hard', pressed));
    if (repeated) last = time;
    else if (time - ended > graceMs) stop();
    return repeated;
  });
}
