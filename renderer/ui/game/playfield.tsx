import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { winsNeeded } from '../../../shared/engine/goals';
import type { Match, Seat } from '../../../shared/engine/state';
import { t } from '../../../shared/messages/translate';
import type { Piece } from '../../../shared/rules/piece';
import { at } from '../../../shared/util';
import { whenChanged } from '../../play/frame-scheduler';
import type { MatchView } from '../../play/match-view';
import type { Pace } from '../../play/pace-tracker';
import { writeCallouts } from '../../view/callouts';
import { writeChainCounter } from '../../view/chain-counter';
import type { Effects } from '../../view/effects';
import { drawHold, drawNext } from '../../view/hold-and-next';
import type { RenderOptions } from '../../view/render-options';
import { drawWell, isAnimating, wellSources } from '../../view/well';
import { FLOOR_ROOM, SIDE_ROOM, wellFrameOf } from '../../view/well-frame';
import { renderOptionsOf } from '../preferences';
import { useServices } from '../services';
import { Canvas } from '../widgets/canvas';
import { SeatHeader } from './seat-header';
import { StageBanner } from './stage-banner';
import { statSlots } from './stat-slots';
import { paceWriter, Stat, statWriter } from './stats';

interface PlayfieldProps {
  readonly view: MatchView;
  readonly seat: number;
  readonly name: string;
  /** The gap to the player's best. */
  readonly pace?: () => Pace | null;
  /** A placement to outline. */
  readonly target?: () => Piece | null;
  /** Shown above the figures, on the left and on the right. */
  readonly asides?: readonly ComponentChildren[];
  /** Shown under the figures on the right. */
  readonly medal?: ComponentChildren;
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
  /** The canvas is redrawn only when one of these values has changed. */
  readonly from: (match: Match, seat: Seat, options: RenderOptions, effects: Effects) => readonly unknown[];
}

const PICTURES = {
  well: { draw: drawWell, from: wellSources },
  hold: { draw: drawHold, from: (_, seat) => [seat.hold, seat.holdUsed] },
  next: { draw: drawNext, from: (_, seat) => [seat.queue] },
} satisfies Record<string, Picture>;

/** One seat's well, with its hold, previews and figures. */
export function Playfield({
  view,
  seat,
  name,
  pace,
  target,
  asides,
  medal,
  children,
}: PlayfieldProps): VNode {
  const renderOptions = renderOptionsOf(useServices().settings.value);
  const { source, frames } = view;
  const feedback = at(view.feedback, seat);
  const root = useRef<HTMLElement>(null);
  const [ifCalled, ifWiped] = useMemo(() => [whenChanged(), whenChanged()], []);
  const { rules, mode } = source.match.setup;
  const frame = wellFrameOf(rules);
  const slots = statSlots(source.match.setup);
  const solo = source.match.seats.length === 1;
  const now = (): [Match, Seat, RenderOptions, Effects] => [
    source.match,
    at(source.match.seats, seat),
    { ...renderOptions, target: target?.() },
    feedback.effects,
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
      // The render that triggered this effect has just drawn the canvas.
      ifChanged(picture.from(...now()), () => undefined);
      return [{ ...picture, canvas, ifChanged }];
    });
    const writeStats = statWriter(element);
    const writePace = paceWriter(element, mode.goal);
    const paint = (running: boolean): boolean => {
      const shown = now();
      const [current, own, look] = shown;
      const more = isAnimating(own, feedback.effects, running);
      for (const { canvas, draw, from, ifChanged } of parts)
        ifChanged(from(...shown), () => draw(canvas, ...shown));
      ifWiped([feedback.effects], () => delete counter.dataset.state);
      writeChainCounter(counter, current, own, look);
      ifCalled([feedback.callouts], () => writeCallouts(callouts, feedback.callouts));
      writeStats(current, own);
      if (pace) writePace(pace());
      return more;
    };
    paint(false);
    return frames.add(paint);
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
      data-seat={seat}
      style={size}
      aria-label={solo ? name : t('Player {number}: {name}', { number: seat + 1, name })}
    >
      {!solo && (
        <SeatHeader name={name} wins={at(view.standings.value.wins, seat)} rounds={winsNeeded(mode.goal)} />
      )}
      <div class="side left">
        {rules.hold && (
          <div class="tray">
            <div class="caption">{t('Hold')}</div>
            {picture('hold', t('Held piece'))}
          </div>
        )}
        <p class="chain" hidden={rules.gravity === 'naive'}>
          <b />
          <span>{t('If you drop here')}</span>
        </p>
        <p class="callouts" />
        <div class="stats">
          {asides?.[0]}
          {slots.left.map((slot) => (
            <Stat key={slot.name} {...slot} />
          ))}
        </div>
      </div>
      <div class="shaft">
        {picture('well', t('The well'))}
        <StageBanner view={view} />
        {children}
      </div>
      <div class="side right">
        {rules.previews > 0 && (
          <div class="tray">
            <div class="caption">{t('Next')}</div>
            {picture('next', t('Next pieces'))}
          </div>
        )}
        <div class="stats">
          {asides?.[1]}
          {slots.right.map((slot) => (
            <Stat key={slot.name} {...slot} />
          ))}
          {pace && <p class="pace" />}
          {medal}
        </div>
      </div>
    </section>
  );
}
