import type { VNode } from 'preact';
import { useContext, useEffect, useMemo, useReducer, useRef } from 'preact/hooks';
import { handlingOf, type Tempo } from '../../../shared/bot/levels';
import { resolveMode, sprint } from '../../../shared/content/modes';
import type { Offer } from '../../../shared/content/rulesets';
import { matchAt } from '../../../shared/engine/position';
import { at } from '../../../shared/util';
import { createPainters, whenChanged } from '../../play/painters';
import { randomSeed } from '../../play/seed';
import { abandon, catchUp, createSession, resume } from '../../play/session';
import { createThinker, pilotFor } from '../../play/thinker';
import { drawWell, wellSources } from '../../view/well';
import { useApp } from '../app';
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

/** The CPU playing by itself. It rests while it is covered or the window is unfocused. */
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
  const draw = (canvas: HTMLCanvasElement): void =>
    drawWell(canvas, match, seat, { ...app.settings, chainPreview: false });

  useEffect(() => {
    const canvas = root.current?.querySelector('canvas');
    if (!canvas || !active || !app.focused) return undefined;
    const ifChanged = whenChanged();
    const painters = createPainters(() => {
      catchUp(session, performance.now());
      return session.stage === 'play';
    });
    painters.add(() => {
      ifChanged(wellSources(match, seat), () => draw(canvas));
      return seat.chain !== null;
    });
    const thinker = createThinker(match.setup.rules);
    const play = (): void => resume(session, [handling], 0);
    const listener = {
      advanced(): void {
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
  }, [match, level, active, app.focused]);

  return (
    <div ref={root} class="demo cpu-well">
      <Canvas name="demo-well" draw={draw} />
    </div>
  );
}
