// Puts CPU players in a game's seats, each with a bot of its own.
import { levelAt, searchOptionsOf } from '../../shared/bot/cpu-levels';
import { createCpuPlayer } from '../../shared/bot/cpu-player';
import type { Tempo } from '../../shared/bot/movement';
import type { Bot, StartBot } from './bot-api';
import type { GameController } from './game-controller';
import { subscribe } from './match-source';

/** `tempo` replaces each level's own speed. Returns how to stop the bots, which closing the game also does. */
export function seatCpus(game: GameController, startBot: StartBot, tempo?: Tempo): () => void {
  const { rules, mode, seats } = game.config;
  const bots: Bot[] = [];
  game.cpus = seats.flatMap(({ player: { cpu: level } }, seat) => {
    if (level === 0) return [];
    const bot = startBot(rules);
    const options = searchOptionsOf(rules, mode.goal, level);
    bots.push(bot);
    return createCpuPlayer(seat, tempo ?? levelAt(level), (input, seed, answer) => {
      bot.search(input, options, seed).then(answer, (error: unknown) => {
        // With no moves the CPU drops its piece, so the game goes on.
        answer([]);
        console.error(error);
      });
    });
  });
  const stop = (): void => bots.forEach((bot) => bot.stop());
  const unsubscribe = subscribe(game, { closed: stop });
  return () => {
    unsubscribe();
    stop();
  };
}
