// A replay played against the clock, at any speed.
import { signal, type Signal } from '@preact/signals';
import type { MatchEvent } from '../../shared/engine/events';
import { playTo, type Cursor } from '../../shared/engine/recording';
import type { Match } from '../../shared/engine/state';
import { pieceStep, seek, type Timeline } from '../../shared/replay/timeline';
import { MS } from '../../shared/time';
import { clamp } from '../../shared/util';
import type { MatchSource } from './match-source';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];
/** After a stall, playback carries on from where it was. */
const LONGEST_FRAME_MS = 100;

export interface Playback extends MatchSource, Cursor {
  readonly timeline: Timeline;
  match: Match;
  /** ms, with a fraction, so that slow speeds do not round to a stop. */
  position: number;
  readonly speed: Signal<number>;
  readonly playing: Signal<boolean>;
  /** When it last moved, on the clock of `performance.now()`. */
  movedAt: number;
}

export const createPlayback = (timeline: Timeline): Playback => ({
  ...seek(timeline, 0),
  timeline,
  listeners: new Set(),
  position: 0,
  speed: signal(1),
  playing: signal(false),
  movedAt: 0,
});

const timeOf = ({ position }: Playback): number => Math.floor(position) * MS;

export function seekTo(playback: Playback, ms: number): void {
  playback.position = clamp(ms, 0, playback.timeline.end / MS);
  Object.assign(playback, seek(playback.timeline, timeOf(playback)));
  for (const listener of playback.listeners) listener.jumped?.();
}

export function setPlaying(playback: Playback, playing: boolean): void {
  if (playing && timeOf(playback) >= playback.timeline.end) seekTo(playback, 0);
  playback.movedAt = performance.now();
  playback.playing.value = playing;
  for (const listener of playback.listeners) listener.stageChanged?.();
}

export function stepPiece(playback: Playback, direction: 1 | -1): void {
  setPlaying(playback, false);
  seekTo(playback, pieceStep(playback.timeline, timeOf(playback), direction) / MS);
}

/** Catches up before a frame is drawn, and pauses at the end. Returns whether it is still playing. */
export function tickPlayback(playback: Playback): boolean {
  const { timeline, movedAt, speed, playing } = playback;
  if (!playing.value) return false;
  const events: MatchEvent[] = [];
  playback.movedAt = performance.now();
  const elapsed = Math.min(LONGEST_FRAME_MS, playback.movedAt - movedAt);
  playback.position = Math.min(timeline.end / MS, playback.position + elapsed * speed.value);
  playTo(timeline, playback, timeOf(playback), events);
  for (const listener of playback.listeners) listener.advanced?.(events);
  return (playing.value = timeOf(playback) < timeline.end);
}
