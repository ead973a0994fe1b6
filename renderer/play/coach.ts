// Practice's advice: a hint for the piece in play, and the finesse fault of the last one.
import { type ReadonlySignal, signal } from '@preact/signals';
import { type FinesseFault, watchFinesse } from '../../shared/bot/finesse';
import { currentSpawnEvent } from '../../shared/engine/spawn';
import { at } from '../../shared/util';
import type { GameController } from './game-controller';
import type { Hint } from './hints';
import { subscribe } from './match-source';

export interface Coach {
  readonly hint: ReadonlySignal<Hint | null>;
  readonly fault: ReadonlySignal<FinesseFault | null>;
}

export function createCoach(game: GameController, hint: Coach['hint']): Coach {
  const fault = signal<FinesseFault | null>(null);
  const finesse = watchFinesse(game.config.rules);

  function startPiece(): void {
    const entered = currentSpawnEvent(game.match, at(game.match.seats, 0));
    if (entered) finesse(entered);
    fault.value = null;
  }

  startPiece();
  subscribe(game, {
    advanced(events) {
      for (const event of events) {
        const found = finesse(event);
        if (event.kind === 'lock') fault.value = found;
      }
    },
    jumped: startPiece,
  });
  return { hint, fault };
}
