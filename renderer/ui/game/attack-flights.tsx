// Attacks fly from the sender's well to the target's. Each is a small element that the browser moves, so no frame is
// drawn for it here, and nothing is left once it has landed.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MatchEvent } from '../../../shared/engine/events';
import { at, range } from '../../../shared/util';
import { subscribe } from '../../play/match-source';
import type { MatchView } from '../../play/match-view';
import { type FlightPoint, flightPath } from '../../view/flight-path';
import { useServices } from '../services';

type Attack = Extract<MatchEvent, { kind: 'attacked' }>;

/** An attack lands about when its garbage can rise, and then stays a moment to be read. */
const FLIGHT_MS = 520;
const LANDED_MS = 260;
/** With reduced motion it does not fly, and stands at its target for this long. */
const STILL_MS = 1000;
const TRAIL_DOTS = 4;
const TRAIL_GAP_MS = 28;
/** Only a fast replay reaches this. */
const MOST_IN_THE_AIR = 10;

function move(
  layer: HTMLElement,
  element: HTMLElement,
  path: readonly FlightPoint[],
  timing: KeyframeAnimationOptions,
): void {
  layer.append(element);
  const frames = path.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
  element.animate(frames, { ...timing, fill: 'both' }).onfinish = () => element.remove();
}

function launch(layer: HTMLElement, { large }: MatchView, attack: Attack, still: boolean): void {
  const [sender, target] = [attack.from, attack.seat].map((seat) =>
    layer.parentElement?.querySelector<HTMLElement>(`[data-seat="${seat}"]`),
  );
  const [from, to] = [sender, target].map((field) => field?.querySelector('.shaft')?.getBoundingClientRect());
  const face = sender?.querySelector('.face');
  if (!sender || !face || !from || !to) return;
  const path = flightPath(from, to);
  const major = at(large, attack.from) || at(large, attack.seat);
  const part = (className: string): HTMLElement => {
    const element = Object.assign(document.createElement('span'), { className });
    element.style.setProperty('--colour', sender.style.getPropertyValue('--colour'));
    return element;
  };
  const token = part('attack');
  token.classList.toggle('minor', !major);
  token.append(face.cloneNode(true), String(attack.rows + attack.spared));
  if (still) {
    const end = at(path, path.length - 1);
    move(layer, token, [end, end], { duration: STILL_MS });
    return;
  }
  for (const dot of range(1, major ? TRAIL_DOTS : 0)) {
    const element = part('trail');
    element.style.setProperty('--size', String(1 - dot / (TRAIL_DOTS + 2)));
    move(layer, element, path, { duration: FLIGHT_MS, delay: dot * TRAIL_GAP_MS });
  }
  move(layer, token, path, { duration: FLIGHT_MS, endDelay: major ? LANDED_MS : 0 });
}

/** Stands beside the seats' fields, and finds them by `data-seat`. */
export function AttackFlights({ view }: { readonly view: MatchView }): VNode {
  const { system } = useServices();
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const layer = root.current;
    if (!layer) return undefined;
    const waiting: Attack[] = [];
    // Wells are measured in a frame, where the page is laid out anyway, and not while a press is handled.
    const stopPainting = view.frames.add(() => {
      for (const attack of waiting.splice(0))
        if (layer.querySelectorAll('.attack').length < MOST_IN_THE_AIR)
          launch(layer, view, attack, system.reducedMotion);
      return false;
    });
    const unsubscribe = subscribe(view.source, {
      advanced(events) {
        waiting.push(...events.filter((event) => event.kind === 'attacked'));
        if (waiting.length > 0) view.frames.request();
      },
      jumped() {
        waiting.length = 0;
        layer.replaceChildren();
      },
    });
    return () => {
      stopPainting();
      unsubscribe();
    };
  }, [view]);
  return <div ref={root} class="flights" aria-hidden />;
}
