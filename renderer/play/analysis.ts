// A bot's analyses of finished games. The latest are kept, so that returning to one does not work it out again.
import type { SeatRecording } from '../../shared/bot/review';
import { recordingOf, type Replay } from '../../shared/stored/replay';
import type { Bot, StartBot } from './bot-api';

const KEPT = 20;

export interface Analyser<Answer> {
  readonly known: (replay: Replay, seat: number) => Answer | undefined;
  /** After `stop`, the answer never comes. */
  readonly start: (
    startBot: StartBot,
    replay: Replay,
    seat: number,
  ) => { readonly answer: Promise<Answer>; readonly stop: () => void };
}

function createAnalyser<Answer>(ask: (bot: Bot, game: SeatRecording) => Promise<Answer>): Analyser<Answer> {
  const answers = new Map<string, Answer>();
  const keyOf = ({ id, end }: Replay, seat: number): string => `${id} ${end} ${seat}`;
  return {
    known: (replay, seat) => answers.get(keyOf(replay, seat)),
    start(startBot, replay, seat) {
      const bot = startBot(replay.setup.rules);
      const keep = (answer: Answer): Answer => {
        answers.set(keyOf(replay, seat), answer);
        for (const oldest of [...answers.keys()].slice(0, -KEPT)) answers.delete(oldest);
        return answer;
      };
      return {
        answer: ask(bot, { ...recordingOf(replay), seat })
          .then(keep)
          .finally(bot.stop),
        stop: bot.stop,
      };
    },
  };
}

export const mistakeAnalyser = createAnalyser((bot, game) => bot.review(game));
export const finesseAnalyser = createAnalyser((bot, game) => bot.countFaults(game));
