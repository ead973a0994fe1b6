// Practice's advice: a hint for the piece in play, and the finesse fault of the last one.
import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { type FinesseFault, watchFinesse } from '../../shared/bot/finesse';
import { currentSpawnEvent } from '../../shared/engine/spawn';
import { at } from '../../shared/util';
import type { GameController } from './game-controller';
import { createHinter, type Hint } from './hints';
import { subscribe } from './match-source';
import type { GameServices } from './start-game';

export interface Coach {
  readonly hint: ReadonlySignal<Hint | null>;
  readonly fault: ReadonlySignal<FinesseFault | null>;
}

export function createCoach({ settings, startBot }: GameServices, game: GameController): Coach {
  const { rules } = game.config;
  const hint = signal<Hint | null>(null);
  const fault = signal<FinesseFault | null>(null);
  const bot = startBot(rules);
  const finesse = watchFinesse(rules);
  const hintFor = createHinter(bot, refreshHint);

  function refreshHint(): void {
    hint.value = settings.value.practice.hints ? hintFor(game.match, at(game.match.seats, 0)) : null;
  }

  function startPiece(): void {
    const entered = currentSpawnEvent(game.match, at(game.match.seats, 0));
    if (entered) finesse(entered);
    fault.value = null;
    refreshHint();
  }

  startPiece();
  const stopEffect = effect(refreshHint);
  subscribe(game, {
    advanced(events) {
      for (const event of events) {
        const found = finesse(event);
        if (event.kind === 'lock') fault.value = found;
      }
      refreshHint();
    },
    jumped: startPiece,
    closed() {
      stopEffect();
      bot.stop();
    },
  });
  return { hint, fault };
}
