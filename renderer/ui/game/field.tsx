import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Match, Seat } from '../../../shared/engine/state';
import type { Piece } from '../../../shared/rules/piece';
import { at, range } from '../../../shared/util';
import { whenChanged, type Painters } from '../../play/painters';
import { FLOOR_ROOM, shaftOf, SIDE_ROOM } from '../../view/shaft';
import { drawTray } from '../../view/trays';
import { drawWell, wellSources, type Look } from '../../view/well';
import { useApp } from '../app';
import { Canvas } from '../widgets/canvas';
import { writeChainCounter } from './chain-counter';
import type { Pace } from './pace';
import { writePace, writeStats } from './stats';

interface FieldProps {
  /** Asked afresh for each frame. */
  readonly match: () => Match;
  readonly seat: number;
  readonly name: string;
  readonly painters: Painters;
  readonly pace?: () => Pace | null;
  /** A placement to outline. */
  readonly target?: () => Piece | null;
  /** Shown above the figures on the left. */
  readonly aside?: ComponentChildren;
  /** Shown over the well. */
  readonly children?: ComponentChildren;
}

function Stat({
  name,
  label,
  of,
}: {
  readonly name: string;
  readonly label: string;
  readonly of?: number;
}): VNode {
  return (
    <div class={`stat ${name}`}>
      <div class="caption">{label}</div>
      <span data-stat={name} />
      {of ? <span class="of"> / {of}</span> : null}
    </div>
  );
}

function SeatHead({
  name,
  wins,
  rounds,
}: {
  readonly name: string;
  readonly wins: number;
  readonly rounds: number;
}): VNode {
  return (
    <h2 class="seat-head">
      <bdi>{name}</bdi>
      <span class="pips" role="img" aria-label={`${wins} of ${rounds} rounds won`}>
        {range(1, rounds).map((round) => (
          <i key={round} class={round <= wins ? 'won' : ''} />
        ))}
      </span>
    </h2>
  );
}

interface Picture {
  readonly draw: (canvas: HTMLCanvasElement, match: Match, seat: Seat, look: Look) => void;
  /** It is drawn again only when one of these has changed. */
  readonly from: (match: Match, seat: Seat, look: Look) => readonly unknown[];
}

const PICTURES = {
  well: { draw: drawWell, from: wellSources },
  hold: {
    draw(canvas, { setup: { rules } }, { hold, holdUsed }) {
      drawTray(canvas, rules, hold === null ? [] : [at(rules.shapes, hold)], {
        side: 'right',
        slots: 1,
        dimmed: holdUsed,
      });
    },
    from: (_, seat) => [seat.hold, seat.holdUsed],
  },
  next: {
    draw(canvas, { setup: { rules } }, { queue }) {
      const shapes = queue.slice(0, rules.previews).map((shape) => at(rules.shapes, shape));
      drawTray(canvas, rules, shapes, { side: 'left', slots: rules.previews, dimmed: false });
    },
    from: (_, seat) => [seat.queue],
  },
} satisfies Record<string, Picture>;

/** One seat's well, with its hold, previews and figures. */
export function Field({ match, seat, name, painters, pace, target, aside, children }: FieldProps): VNode {
  const { settings } = useApp();
  const look = (): Look => ({ ...settings, target: target?.() });
  const root = useRef<HTMLElement>(null);
  const { rules, mode } = match().setup;
  const shaft = shaftOf(rules);
  const solo = mode.rounds === 0;
  const now = (): [Match, Seat] => [match(), at(match().seats, seat)];

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return undefined;
    const counter = element.querySelector<HTMLElement>('.chain');
    const parts = Object.entries<Picture>(PICTURES).flatMap(([part, picture]) => {
      const canvas = element.querySelector<HTMLCanvasElement>(`canvas.${part}`);
      return canvas ? [{ ...picture, canvas, ifChanged: whenChanged() }] : [];
    });
    const paint = (): boolean => {
      const shown = look();
      for (const { canvas, draw, from, ifChanged } of parts)
        ifChanged(from(...now(), shown), () => draw(canvas, ...now(), shown));
      if (counter) writeChainCounter(counter, ...now(), shown);
      writeStats(element, ...now());
      if (pace) writePace(element, pace());
      return now()[1].chain !== null;
    };
    paint();
    return painters.add(paint);
  });

  const picture = (part: keyof typeof PICTURES, label: string): VNode => (
    <Canvas name={part} label={label} draw={(canvas) => PICTURES[part].draw(canvas, ...now(), look())} />
  );
  const size = {
    '--columns': shaft.width + 2 * SIDE_ROOM,
    '--rows': shaft.height + shaft.headroom + FLOOR_ROOM,
    '--headroom': shaft.headroom,
    '--previews': rules.previews,
  };
  return (
    <section ref={root} class="field" style={size} aria-label={name}>
      {!solo && <SeatHead name={name} wins={at(match().wins, seat)} rounds={mode.rounds} />}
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
        <div class="stats">
          {aside}
          {rules.progression.kind === 'goal' && mode.levels === 'rules' && <Stat name="goal" label="Goal" />}
          <Stat name="level" label="Level" />
          <Stat name="lines" label="Lines" of={mode.lines} />
          {solo && <Stat name="time" label={mode.timeLimit ? 'Time left' : 'Time'} />}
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
          {mode.garbage > 0 && <Stat name="dig" label="To dig" />}
          <Stat name="pieces" label="Pieces" />
          {solo ? <Stat name="score" label="Score" /> : <Stat name="sent" label="Sent" />}
          {pace && <p class="pace" />}
        </div>
      </div>
    </section>
  );
}
