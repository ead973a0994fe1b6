// Connects a game or a replay to the screen: it asks for a frame when something changes, and collects effects.
import { signal, type ReadonlySignal } from '@preact/signals';
import type { MatchEvent } from '../../shared/engine/events';
import { secondsToNextRound } from '../../shared/engine/rounds';
import type { Match } from '../../shared/engine/state';
import type { SystemStore } from '../state/system';
import { addFeedback, noFeedback, type SeatFeedback } from '../view/seat-feedback';
import { createFrameScheduler, whenChanged, type FrameScheduler } from './frame-scheduler';
import { TICK } from './game-controller';
import { subscribe, type MatchSource } from './match-source';

export interface MatchView {
  readonly source: MatchSource;
  readonly frames: FrameScheduler;
  /** By seat. */
  readonly feedback: readonly SeatFeedback[];
  /** The match as it stood when the score in rounds, or the count to the next round, last changed. */
  readonly standings: ReadonlySignal<Match>;
  readonly stop: () => void;
}

/** `tick` brings the source up to the present before each frame, and returns whether its time is passing. */
export function createMatchView(
  source: MatchSource,
  tick: () => boolean,
  system: Pick<SystemStore, 'reducedMotion'>,
): MatchView {
  const frames = createFrameScheduler(tick);
  const feedback = source.match.seats.map(noFeedback);
  const standings = signal({ ...source.match });
  const [ifMoved, ifRoundChanged] = [whenChanged(), whenChanged()];

  function advanced(events: readonly MatchEvent[]): void {
    const { match } = source;
    // A frame that shows nothing new would only delay the next one.
    if (events.some(({ kind }) => kind !== 'press')) frames.request();
    ifMoved([Math.floor(match.time / TICK), ...match.seats.map(({ piece }) => piece)], frames.request);
    ifRoundChanged([secondsToNextRound(match), match.wins], () => (standings.value = { ...match }));
    if (events.length === 0) return;
    feedback.forEach((own, seat) =>
      addFeedback(
        own,
        match.setup.rules,
        events.filter((event) => event.seat === seat),
        system.reducedMotion,
      ),
    );
  }

  function jumped(): void {
    for (const own of feedback) Object.assign(own, noFeedback());
    advanced([]);
    frames.request();
  }

  return {
    source,
    frames,
    feedback,
    standings,
    stop: subscribe(source, { advanced, jumped, stageChanged: frames.request }),
  };
}
