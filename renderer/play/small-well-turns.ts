// Small wells take turns to be drawn, a few at a time, and stay out of the frame that answers a press.
import type { FrameScheduler } from './frame-scheduler';

/** The least time between two turns, and how many wells are drawn in one. */
const TURN_MS = 33;
const WELLS_A_TURN = 3;
/** A turn is taken even in a frame that answers a press, once it has waited this long. */
const LONGEST_WAIT_MS = 150;

export interface SmallWell {
  /** Whether it has changed since it was drawn. */
  readonly isStale: () => boolean;
  readonly draw: () => void;
}

/** For a well that has just been drawn, and needs drawing again only when one of its `sources` has changed. */
export function smallWell(sources: () => readonly unknown[], draw: () => void): SmallWell {
  let drawn = sources();
  return {
    isStale: () => sources().some((source, index) => source !== drawn[index]),
    draw() {
      drawn = sources();
      draw();
    },
  };
}

export interface SmallWellTurns {
  /** Returns how to remove the well. */
  readonly add: (well: SmallWell) => () => void;
  /** Call when a well may have changed. `pressed` is whether the next frame answers a press. */
  readonly changed: (pressed: boolean) => void;
  readonly stop: () => void;
}

export function createSmallWellTurns(frames: FrameScheduler): SmallWellTurns {
  /** The one that was drawn longest ago comes first. */
  const wells = new Set<SmallWell>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** When the next turn is due, if a well waits for one. */
  let dueAt: number | null = null;
  let turnAt = -Infinity;
  let answering = false;

  function askForTurn(at: number): void {
    clearTimeout(timer);
    timer = setTimeout(frames.request, Math.ceil(at - performance.now()));
  }

  function changed(pressed: boolean): void {
    answering ||= pressed;
    if (dueAt !== null || ![...wells].some(({ isStale }) => isStale())) return;
    dueAt = Math.max(performance.now(), turnAt + TURN_MS);
    askForTurn(dueAt);
  }

  function takeTurn(now: number): void {
    clearTimeout(timer);
    for (const well of [...wells].filter(({ isStale }) => isStale()).slice(0, WELLS_A_TURN)) {
      well.draw();
      wells.delete(well);
      wells.add(well);
    }
    [dueAt, turnAt] = [null, now];
    changed(false);
  }

  const stopPainting = frames.add(() => {
    const now = performance.now();
    const putOff = answering ? LONGEST_WAIT_MS : 0;
    answering = false;
    if (dueAt === null) return false;
    if (now >= dueAt + putOff) takeTurn(now);
    else askForTurn(now < dueAt ? dueAt : now + TURN_MS);
    return false;
  });

  return {
    changed,
    add(well) {
      wells.add(well);
      return () => wells.delete(well);
    },
    stop() {
      clearTimeout(timer);
      stopPainting();
    },
  };
}
