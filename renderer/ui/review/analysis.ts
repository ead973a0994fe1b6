import { useEffect, useState } from 'preact/hooks';
import { recordingOf, type Replay } from '../../../shared/stored/replay';
import type { Answers } from '../../play/bot-api';
import { createThinker } from '../../play/bot-client';

/** What the search makes of one seat's game; null while it is at work. */
export function useAnalysis<Job extends 'countFaults' | 'review'>(
  job: Job,
  replay: Replay,
  seat: number,
): Answers[Job] | null {
  const [answer, setAnswer] = useState<Answers[Job] | null>(null);
  useEffect(() => {
    const thinker = createThinker(replay.setup.rules);
    void thinker
      .ask(job, { ...recordingOf(replay), seat })
      .then(setAnswer)
      .then(thinker.stop);
    return thinker.stop;
  }, [job, replay, seat]);
  return answer;
}
