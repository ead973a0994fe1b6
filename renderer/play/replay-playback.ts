// A replay played against the clock, at any speed.
import type { MatchEvent } from '../../shared/engine/events';
import { playTo, type Cursor } from '../../shared/engine/recording';
import { pieceStep, seek, type Timeline } from '../../shared/replay/timeline';
import { MS } from '../../shared/time';
import { clamp } from '../../shared/util';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];
/** After a stall, playback carries on from where it was. */
const LONGEST_FRAME_MS = 100;

export interface Playback {
  readonly timeline: Timeline;
  cursor: Cursor;
  /** ms, with a fraction, so that slow speeds do not round to a stop. */
  position: number;
  speed: number;
  /** When it last moved, on the clock of `performance.now()`; null while paused. */
  movedAt: number | null;
}

export const createPlayback = (timeline: Timeline): Playback => ({
  timeline,
  cursor: seek(timeline, 0),
  position: 0,
  speed: 1,
  movedAt: null,
});

const timeOf = ({ position }: Playback): number => Math.floor(position) * MS;

export function jumpTo(playback: Playback, ms: number): void {
  playback.position = clamp(ms, 0, playback.timeline.end / MS);
  playback.cursor = seek(playback.timeline, timeOf(playback));
}

export function setPlaying(playback: Playback, playing: boolean): void {
  if (playing && timeOf(playback) >= playback.timeline.end) jumpTo(playback, 0);
  playback.movedAt = playing ? performance.now() : null;
}

export function stepPiece(playback: Playback, direction: 1 | -1): void {
  setPlaying(playback, false);
  jumpTo(playback, pieceStep(playback.timeline, timeOf(playback), direction) / MS);
}

/** Brings it up to the present, and returns what happened. It pauses at the end. */
export function playOn(playback: Playback): MatchEvent[] {
  const { timeline, movedAt, speed } = playback;
  const events: MatchEvent[] = [];
  if (movedAt === null) return events;
  const now = performance.now();
  playback.position = Math.min(
    timeline.end / MS,
    playback.position + Math.min(LONGEST_FRAME_MS, now - movedAt) * speed,
  );
  playback.movedAt = timeOf(playback) < timeline.end ? now : null;
  playTo(timeline, playback.cursor, timeOf(playback), events);
  return events;
}
