import type { VNode } from 'preact';
import { useContext, useEffect, useMemo, useReducer, useRef } from 'preact/hooks';
import { handlingOf, type Tempo } from '../../../shared/bot/levels';
import { resolveMode, sprint } from '../../../shared/content/modes';
import type { Offer } from '../../../shared/content/rulesets';
import type { MatchEvent } from '../../../shared/engine/events';
import { matchAt } from '../../../shared/engine/position';
import { at } from '../../../shared/util';
import { createPainters, whenChanged } from '../../play/painters';
import { randomSeed } from '../../play/seed';
import { abandon, catchUp, createSession, resume } from '../../play/session';
import { createThinker, pilotFor } from '../../play/thinker';
import { addEffects, noEffects } from '../../view/effects';
import type { Look } from '../../view/look';
import { drawWell, wellSources } from '../../view/well';
import { useApp } from '../app';
import { isCalm, lookOf } from '../comfort';
import { Canvas } from './canvas';
import { ActiveContext } from './screen';

/** Passing through a menu, or launching the game, is not slowed by a worker starting. */
const WAIT_MS = 400;

interface Props {
  readonly offer: Offer;
  readonly level: number;
  readonly tempo: Tempo;
  /** The stack that it starts from. */
  readonly board?: readonly string[];
}

/** The CPU playing by itself. It rests while it is covered or the window is unfocused, and with reduced motion. */
export function CpuWell({ offer, level, tempo, board = [] }: Props): VNode {
  const app = useApp();
  const active = useContext(ActiveContext);
  const root = useRef<HTMLDivElement>(null);
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  const { rules } = offer;
  const handling = handlingOf(tempo);
  const match = useMemo(() => {
    const mode = { ...resolveMode(sprint, offer, undefined), lines: 0 };
    return matchAt(
      { rules, mode, seed: randomSeed(), seats: [{ handling, handicap: 0 }] },
      { board, queue: '' },
    );
  }, [rules.id, attempt]);
  const seat = at(match.seats, 0);
  const effects = useMemo(noEffects, [match]);
  const look = (): Look => ({ ...lookOf(app), chainPreview: false });
  const resting = !active || !app.focused || isCalm(app);
  const draw = (canvas: HTMLCanvasElement): void => drawWell(canvas, match, seat, look(), effects);

  useEffect(() => {
    const canvas = root.current?.querySelector('canvas');
    if (!canvas || resting) return undefined;
    const ifChanged = whenChanged();
    const painters = createPainters(() => {
      catchUp(session, performance.now());
      return session.stage === 'play';
    });
    painters.add((running) => {
      const moving = performance.now() < effects.until;
      ifChanged(wellSources(match, seat, look(), effects), () => draw(canvas));
      return moving || (running && seat.chain !== null);
    });
    const thinker = createThinker(match.setup.rules);
    const play = (): void => resume(session, [handling], 0);
    const listener = {
      advanced(events: readonly MatchEvent[]): void {
        for (const event of events) addEffects(effects, rules, event, performance.now());
        session.log.length = 0;
        painters.request();
      },
      staged(): void {
        if (session.stage === 'paused') queueMicrotask(play);
        if (session.stage === 'ended') retry(null);
      },
    };
    const session = createSession(match, [], listener, [
      pilotFor(thinker, match.setup.rules, 0, level, tempo),
    ]);
    const timer = setTimeout(play, WAIT_MS);
    return () => {
      clearTimeout(timer);
      abandon(session);
      thinker.stop();
    };
  }, [match, level, resting]);

  return (
    <div ref={root} class="demo cpu-well">
      <Canvas name="demo-well" draw={draw} />
    </div>
  );
}
