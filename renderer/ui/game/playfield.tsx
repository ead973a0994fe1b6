import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { linesToClear, winsNeeded } from '../../../shared/engine/goals';
import type { Match, Seat } from '../../../shared/engine/state';
import type { Piece } from '../../../shared/rules/piece';
import { at } from '../../../shared/util';
import { whenChanged, type FrameScheduler } from '../../play/frame-scheduler';
import type { Effects } from '../../view/effects';
import { drawHold, drawNext } from '../../view/hold-and-next';
import type { RenderOptions } from '../../view/render-options';
import { drawWell, isAnimating, wellSources } from '../../view/well';
import { FLOOR_ROOM, SIDE_ROOM, wellFrameOf } from '../../view/well-frame';
import { useApp } from '../app';
import { renderOptionsOf } from '../preferences';
import { Canvas } from '../widgets/canvas';
import { writeCallouts } from './callouts';
import { writeChainCounter } from './chain-counter';
import type { Pace } from './pace-tracker';
import type { Show } from './seat-feedback';
import { SeatHeader } from './seat-header';
import { Stat, statWriter, writePace } from './stats';

interface PlayfieldProps {
  /** Asked afresh for each frame. */
  readonly match: () => Match;
  readonly seat: number;
  readonly name: string;
  readonly painters: FrameScheduler;
  readonly show: Show;
  readonly pace?: () => Pace | null;
  /** A placement to outline. */
  readonly target?: () => Piece | null;
  /** Shown above the figures, on the left and on the right. */
  readonly asides?: readonly ComponentChildren[];
  /** Shown over the well. */
  readonly children?: ComponentChildren;
}

interface Picture {
  readonly draw: (
    canvas: HTMLCanvasElement,
    match: Match,
    seat: Seat,
    options: RenderOptions,
    effects: Effects,
  ) => void;
  /** It is drawn again only when one of these has changed. */
  readonly from: (match: Match, seat: Seat, options: RenderOptions, effects: Effects) => readonly unknown[];
}

const PICTURES = {
  well: { draw: drawWell, from: wellSources },
  hold: { draw: drawHold, from: (_, seat) => [seat.hold, seat.holdUsed] },
  next: { draw: drawNext, from: (_, seat) => [seat.queue] },
} satisfies Record<string, Picture>;

/** One seat's well, with its hold, previews and figures. */
export function Playfield({
  match,
  seat,
  name,
  painters,
  show,
  pace,
  target,
  asides,
  children,
}: PlayfieldProps): VNode {
  const app = useApp();
  const root = useRef<HTMLElement>(null);
  const [ifCalled, ifWiped] = useMemo(() => [whenChanged(), whenChanged()], []);
  const { rules, mode } = match().setup;
  const frame = wellFrameOf(rules);
  const solo = match().seats.length === 1;
  const now = (): [Match, Seat, RenderOptions, Effects] => [
    match(),
    at(match().seats, seat),
    { ...renderOptionsOf(app), target: target?.() },
    show.effects,
  ];

  useLayoutEffect(() => {
    const element = root.current;
    const counter = element?.querySelector<HTMLElement>('.chain');
    const callouts = element?.querySelector('.callouts');
    if (!element || !counter || !callouts) return undefined;
    const parts = Object.entries<Picture>(PICTURES).flatMap(([part, picture]) => {
      const canvas = element.querySelector<HTMLCanvasElement>(`canvas.${part}`);
      if (!canvas) return [];
      const ifChanged = whenChanged();
      // The render that led here has just drawn it.
      ifChanged(picture.from(...now()), () => undefined);
      return [{ ...picture, canvas, ifChanged }];
    });
    const writeStats = statWriter(element);
    const paint = (running: boolean): boolean => {
      const shown = now();
      const [current, own, look] = shown;
      const more = isAnimating(own, show.effects, running);
      for (const { canvas, draw, from, ifChanged } of parts)
        ifChanged(from(...shown), () => draw(canvas, ...shown));
      ifWiped([show.effects], () => delete counter.dataset.state);
      writeChainCounter(counter, current, own, look);
      ifCalled([show.callouts], () => writeCallouts(callouts, show.callouts));
      writeStats(current, own);
      if (pace) writePace(element, pace());
      return more;
    };
    paint(false);
    return painters.add(paint);
  });

  const picture = (part: keyof typeof PICTURES, label: string): VNode => {
    const { draw }: Picture = PICTURES[part];
    return <Canvas name={part} label={label} draw={(canvas) => draw(canvas, ...now())} />;
  };
  const size = {
    '--columns': frame.width + 2 * SIDE_ROOM,
    '--rows': frame.height + frame.headroom + FLOOR_ROOM,
    '--headroom': frame.headroom,
    '--previews': rules.previews,
  };
  return (
    <section
      ref={root}
      class="field"
      style={size}
      aria-label={solo ? name : `${seat === 0 ? 'Left' : 'Right'}: ${name}`}
    >
      {!solo && <SeatHeader name={name} wins={at(match().wins, seat)} rounds={winsNeeded(mode.goal)} />}
      <div class="side left">
        {rules.hold && (
          <div class="tray">
            <div class="caption">Hold</div>
            {picture('hold', 'Held piece')}
          </div>
        )}
        <p class="chain">
          <b />
          <span>if you drop here</span>
        </p>
        <p class="callouts" />
        <div class="stats">
          {asides?.[0]}
          {rules.progression.kind === 'goal' && mode.levels === 'rules' && <Stat name="goal" label="Goal" />}
          <Stat name="level" label="Level" />
          <Stat name="lines" label="Lines" of={linesToClear(mode.goal)} />
          {solo && <Stat name="time" label={mode.goal.kind === 'time' ? 'Time left' : 'Time'} />}
        </div>
      </div>
      <div class="shaft">
        {picture('well', 'The well')}
        {children}
      </div>
      <div class="side right">
        {rules.previews > 0 && (
          <div class="tray">
            <div class="caption">Next</div>
            {picture('next', 'Next pieces')}
          </div>
        )}
        <div class="stats">
          {asides?.[1]}
          {mode.goal.kind === 'dig' && <Stat name="dig" label="To dig" />}
          <Stat name="pieces" label="Pieces" />
          {solo ? <Stat name="score" label="Score" /> : <Stat name="sent" label="Sent" />}
          {pace && <p class="pace" />}
        </div>
      </div>
    </section>
  );
}
