import { useEffect, useState } from 'preact/hooks';
import type { SeatRecording } from '../../../shared/bot/review';
import { recordingOf, type Replay } from '../../../shared/stored/replay';
import { messageOf } from '../../../shared/util';
import type { Bot } from '../../play/bot-api';
import { useServices } from '../services';

/** A bot's analysis of one seat's game; null while it is running, or if it has failed. */
export function useAnalysis<Answer>(
  replay: Replay,
  seat: number,
  ask: (bot: Bot, game: SeatRecording) => Promise<Answer>,
): Answer | null {
  const { startBot, notices } = useServices();
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    const bot = startBot(replay.setup.rules);
    void ask(bot, { ...recordingOf(replay), seat })
      .then(setAnswer, (error: unknown) =>
        notices.toast('review', `This game cannot be analysed: ${messageOf(error)}.`),
      )
      .finally(bot.stop);
    return bot.stop;
  }, [replay, seat]);
  return answer;
}
