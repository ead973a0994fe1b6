// Puts CPU players in a game's seats. They share one bot, so that any number of them take only one core.
import { levelAt, searchOptionsOf } from '../../shared/bot/cpu-levels';
import { createCpuPlayer } from '../../shared/bot/cpu-player';
import type { Tempo } from '../../shared/bot/movement';
import type { Move } from '../../shared/bot/search';
import { playsSeat } from '../../shared/engine/state';
import { MS } from '../../shared/time';
import type { StartBot } from './bot-api';
import type { GameController } from './game-controller';
import { subscribe } from './match-source';
import { fullBudget, startSearch, endSearch } from './think-budget';

/** `tempo` replaces each level's own speed. Returns how to stop the bot, which closing the game also does. */
export function seatCpus(game: GameController, startBot: StartBot, tempo?: Tempo): () => void {
  const { rules, mode, seats } = game.config;
  const bot = startBot(rules);
  const budget = fullBudget();
  game.cpus = seats.flatMap(({ player: { cpu: level } }, seat) => {
    if (level === 0 || !playsSeat(game.match, seat)) return [];
    const options = searchOptionsOf(rules, mode.goal, level);
    const pace = tempo ?? levelAt(level);
    return createCpuPlayer(seat, pace, (input, seed, answer) => {
      const askedAt = performance.now();
      // The match stands at the moment when the CPU was due to act.
      const lagMs = (game.clock.timeAt(askedAt) - game.match.time) / MS;
      const nodes = startSearch(budget, options.nodes, lagMs);
      const answered = (moves: readonly Move[]): void => {
        endSearch(budget, performance.now() - askedAt, pace.reaction);
        answer(moves);
      };
      bot.search(input, { ...options, nodes }, seed).then(answered, (error: unknown) => {
        // With no moves the CPU drops its piece, so the game goes on.
        answered([]);
        console.error(error);
      });
    });
  });
  const unsubscribe = subscribe(game, { closed: bot.stop });
  return () => {
    unsubscribe();
    bot.stop();
  };
}
