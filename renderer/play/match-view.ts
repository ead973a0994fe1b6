// Connects a game or a replay to the screen: it asks for a frame when something changes, and collects effects.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { MatchEvent } from '../../shared/engine/events';
import { secondsToNextRound } from '../../shared/engine/rounds';
import type { Match } from '../../shared/engine/state';
import { at } from '../../shared/util';
import type { SystemStore } from '../state/system';
import { addFeedback, noFeedback, type SeatFeedback } from '../view/seat-feedback';
import { createFrameScheduler, type FrameScheduler, whenChanged } from './frame-scheduler';
import { TICK } from './game-controller';
import { type MatchSource, subscribe } from './match-source';

export type StageClear = Extract<MatchEvent, { kind: 'stageClear' }>;

export interface MatchView {
  readonly source: MatchSource;
  readonly frames: FrameScheduler;
  /** By seat. */
  readonly feedback: readonly SeatFeedback[];
  /** The match as it stood when the score in rounds, or the count to the next round, last changed. */
  readonly standings: ReadonlySignal<Match>;
  /** Set during the break after a stage is cleared. */
  readonly stageClear: ReadonlySignal<StageClear | null>;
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
  const stageClear = signal<StageClear | null>(null);
  const [ifMoved, ifRoundChanged] = [whenChanged(), whenChanged()];

  function advanced(events: readonly MatchEvent[]): void {
    const { match } = source;
    // A frame that shows nothing new would only delay the next one.
    if (events.some(({ kind }) => kind !== 'press')) frames.request();
    ifMoved([Math.floor(match.time / TICK), ...match.seats.map(({ piece }) => piece)], frames.request);
    ifRoundChanged([secondsToNextRound(match), match.wins], () => (standings.value = { ...match }));
    for (const event of events)
      if (event.kind === 'stageClear' || event.kind === 'spawn')
        stageClear.value = event.kind === 'spawn' ? null : event;
    for (const seat of match.seats) {
      const own = events.filter((event) => event.seat === seat.index);
      addFeedback(at(feedback, seat.index), match, seat, own, system.reducedMotion);
    }
  }

  function jumped(): void {
    for (const seat of source.match.seats) Object.assign(at(feedback, seat.index), noFeedback(seat));
    stageClear.value = null;
    advanced([]);
    frames.request();
  }

  return {
    source,
    frames,
    feedback,
    standings,
    stageClear,
    stop: subscribe(source, { advanced, jumped, stageChanged: frames.request }),
  };
}
