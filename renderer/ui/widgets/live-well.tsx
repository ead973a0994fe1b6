import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Match } from '../../../shared/engine/state';
import { at } from '../../../shared/util';
import { createFrameScheduler, whenChanged } from '../../play/frame-scheduler';
import { abandon, createSession, readyFrame, type Session } from '../../play/game-controller';
import { addEffects, noEffects } from '../../view/effects';
import type { RenderOptions } from '../../view/render-options';
import { drawWell, isAnimating, wellSources } from '../../view/well';
import { useApp } from '../app';
import { reducedMotion, renderOptionsOf } from '../preferences';
import { Canvas } from './canvas';

/** Who plays in a live well. */
export interface WellController {
  /** Is given a paused session, and returns how to let go of it. */
  readonly take: (session: Session) => () => void;
  readonly paused: (session: Session) => void;
}

interface Props {
  /** Called again after each top-out. */
  readonly newMatch: () => Match;
  /** Null leaves it at rest. Other hands carry on with the same match. */
  readonly hands: WellController | null;
  readonly label?: string;
}

/** A well that is played in real time, with nothing around it and nothing recorded. */
export function LiveWell({ newMatch, hands, label }: Props): VNode {
  const app = useApp();
  const root = useRef<HTMLDivElement>(null);
  const [match, setMatch] = useState(newMatch);
  const seat = at(match.seats, 0);
  const effects = useMemo(noEffects, [match]);
  const look = (): RenderOptions => ({ ...renderOptionsOf(app), chainPreview: false });
  const draw = (canvas: HTMLCanvasElement): void => drawWell(canvas, match, seat, look(), effects);

  useLayoutEffect(() => {
    const canvas = root.current?.querySelector('canvas');
    if (!canvas || !hands) return undefined;
    const ifChanged = whenChanged();
    const painters = createFrameScheduler(() => readyFrame(session));
    painters.add((running) => {
      const more = isAnimating(seat, effects, running);
      ifChanged(wellSources(match, seat, look(), effects), () => draw(canvas));
      return more;
    });
    const session = createSession(match, [], {
      advanced(events) {
        if (!reducedMotion(app))
          for (const event of events) addEffects(effects, match.setup.rules, event, performance.now());
        session.log.length = 0;
        painters.request();
      },
      staged() {
        if (session.stage === 'paused') hands.paused(session);
        if (session.stage === 'ended') setMatch(newMatch());
      },
    });
    const letGo = hands.take(session);
    return () => {
      letGo();
      abandon(session);
    };
  }, [match, hands]);

  return (
    <div ref={root} class="demo">
      <Canvas name="demo-well" label={label} draw={draw} />
    </div>
  );
}
