// Which buttons a player has yet to use: in their first game, and in one attempt at a stage.
import { BUTTON, type Button } from '../../shared/engine/inputs';
import { buttonWorks } from '../../shared/engine/working-buttons';
import type { Stores } from '../state/stores';
import { type GameController, profileAt } from './game-controller';
import { subscribe } from './match-source';

const FIRST_BUTTONS: readonly Button[] = ['left', 'right', 'cw', 'ccw', 'soft', 'hard', 'hold'];

/** Calls `pressed` with the mask of each press in the first seat. Returns how to stop. */
export const watchPresses = (game: GameController, pressed: (buttons: number) => void): (() => void) =>
  subscribe(game, {
    advanced(events) {
      for (const event of events) if (event.kind === 'press' && event.seat === 0) pressed(event.buttons);
    },
  });

/** Empty in a match, and for a player who has a score. */
export function unusedButtons({ library }: Stores, game: GameController): Button[] {
  const { rules, seats } = game.config;
  const { id, usedButtons } = profileAt(game, 0);
  if (seats.length > 1 || library.value.games.some(({ profile }) => profile === id)) return [];
  return FIRST_BUTTONS.filter((button) => !(usedButtons & BUTTON[button]) && buttonWorks(rules, button));
}

export function rememberUsedButtons(stores: Stores, game: GameController): void {
  let unused = unusedButtons(stores, game);
  watchPresses(game, (buttons) => {
    if (!unused.some((button) => buttons & BUTTON[button])) return;
    const { id, usedButtons } = profileAt(game, 0);
    stores.settings.changeProfile(id, { usedButtons: usedButtons | buttons });
    unused = unusedButtons(stores, game);
  });
}
