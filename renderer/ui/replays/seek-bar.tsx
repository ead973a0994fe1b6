import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../shared/messages/translate';
import { MS } from '../../../shared/time';
import type { FrameScheduler } from '../../play/frame-scheduler';
import { type Playback, seekTo } from '../../play/replay-playback';
import { formatSeconds } from '../format';

const NUDGE_MS = 3000;
/** A direction that has been held a while crosses any replay in this many steps. */
const STRIDES = 40;

interface Props {
  readonly playback: Playback;
  readonly frames: FrameScheduler;
  readonly toggle: () => void;
}

export function SeekBar({ playback, frames, toggle }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  const length = playback.timeline.end / MS;
  useLayoutEffect(
    () =>
      frames.add((running) => {
        const bar = root.current;
        const clock = bar?.querySelector('time');
        const text = formatSeconds(playback.position);
        bar?.style.setProperty('--done', (playback.position / Math.max(1, length)).toFixed(3));
        if (bar && clock && clock.textContent !== text) {
          clock.textContent = bar.ariaValueText = text;
          bar.ariaValueNow = String(Math.floor(playback.position / 1000));
        }
        return running;
      }),
    [frames],
  );

  const jump = (ms: number): void => seekTo(playback, ms);
  const nudge = (direction: string, sign: number): VNode => (
    <span
      class="arrow"
      data-arrow={direction}
      onClick={({ shiftKey }) =>
        jump(playback.position + sign * Math.max(NUDGE_MS, shiftKey ? length / STRIDES : 0))
      }
    />
  );
  const drag = (event: PointerEvent): void => {
    const track = event.currentTarget;
    if (event.buttons !== 1 || !(track instanceof Element)) return;
    track.setPointerCapture(event.pointerId);
    const { left, width } = track.getBoundingClientRect();
    jump((length * (event.clientX - left)) / width);
  };
  return (
    <div
      ref={root}
      class="seek-bar"
      role="slider"
      tabIndex={0}
      aria-label={t('Position')}
      aria-valuenow={0}
      aria-valuemin={0}
      aria-valuemax={Math.floor(length / 1000)}
      onClick={({ target }) => target === root.current && toggle()}
    >
      <time />
      {nudge('left', -1)}
      <div class="track" onPointerDown={drag} onPointerMove={drag} />
      {nudge('right', 1)}
      <span>{formatSeconds(length)}</span>
    </div>
  );
}
