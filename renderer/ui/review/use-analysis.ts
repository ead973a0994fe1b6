import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../shared/messages/translate';
import type { Replay } from '../../../shared/stored/replay';
import type { Analyser } from '../../play/analysis';
import { useServices } from '../services';

/** A bot's analysis of one seat's game; null while it is running, or if it has failed. */
export function useAnalysis<Answer>(analyser: Analyser<Answer>, replay: Replay, seat: number): Answer | null {
  const { startBot, notices } = useServices();
  const [answer, setAnswer] = useState<Answer | null>(analyser.known(replay, seat) ?? null);
  useEffect(() => {
    if (answer !== null) return undefined;
    const work = analyser.start(startBot, replay, seat);
    work.answer.then(setAnswer, () => notices.toast('review', t('This game could not be reviewed.')));
    return work.stop;
  }, []);
  return answer;
}
