// A recording with clones of its match along the way, so that any moment is a short play from one of them.
import type { MatchEvent } from '../engine/events';
import { copyCursor, playTo, type Cursor, type Recording } from '../engine/recording';
import type { Match } from '../engine/state';
import { MS, SECOND } from '../time';
import { at } from '../util';
import { simulate, type Yield } from './simulate';

export interface Timeline extends Recording {
  /** In order, from the start. */
  readonly keyframes: readonly Cursor[];
  readonly last: Match;
}

const KEYFRAME_GAP = 10 * SECOND;
const KEYFRAME_WORK = 5000;

/** Rounds up to the first whole ms at which an event at `time` is visible. */
const justAfter = (time: number): number => time - (time % MS) + MS;

export async function buildTimeline(recording: Recording, yieldTo: Yield): Promise<Timeline> {
  const keyframes: Cursor[] = [];
  let due = { time: 0, work: 0 };
  const last = await simulate(recording, yieldTo, (cursor, work) => {
    const { time, phase } = cursor.match;
    if (phase === 'over' || (time < due.time && work < due.work)) return;
    keyframes.push(copyCursor(cursor));
    due = { time: time + KEYFRAME_GAP, work: work + KEYFRAME_WORK };
  });
  const end = last.phase === 'over' ? Math.min(recording.end, justAfter(last.time)) : recording.end;
  return { ...recording, end, keyframes, last };
}

const keyframeAt = ({ keyframes }: Timeline, time: number): Cursor =>
  copyCursor(keyframes.findLast(({ match }) => match.time <= time) ?? at(keyframes, 0));

export function seek(timeline: Timeline, time: number): Cursor {
  const cursor = keyframeAt(timeline, time);
  playTo(timeline, cursor, time);
  return cursor;
}

/** The moments from `from` to `to` at which a new piece shows, other than by hold. */
function entries(timeline: Timeline, from: number, to: number): number[] {
  const events: MatchEvent[] = [];
  playTo(timeline, seek(timeline, Math.max(0, from - 2 * MS)), Math.min(to, timeline.end), events);
  return events
    .filter(
      (event, index) =>
        event.kind === 'spawn' && !(events[index - 1]?.kind === 'hold' && events[index - 2]?.kind !== 'lock'),
    )
    .map(({ time }) => justAfter(time));
}

/** No real piece lasts this long, so a step goes no further. */
const LONGEST_STEP = 120 * SECOND;
const SEARCH = 2 * SECOND;

/** When the next piece enters after `time`, or with −1 the last before it. */
export function pieceStep(timeline: Timeline, time: number, direction: 1 | -1): number {
  for (let near = 0; near < LONGEST_STEP; near += SEARCH) {
    const from = direction > 0 ? time + near : time - near - SEARCH;
    if (from >= timeline.end) return timeline.end;
    const found = entries(timeline, from, from + SEARCH).filter((entry) => (entry - time) * direction > 0);
    const nearest = found.at(direction > 0 ? 0 : -1);
    if (nearest !== undefined) return Math.min(nearest, timeline.end);
    if (direction < 0 && from <= 0) return 0;
  }
  return Math.min(timeline.end, time + direction * LONGEST_STEP);
}
