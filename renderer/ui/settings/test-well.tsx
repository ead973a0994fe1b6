import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { marathon, resolveMode } from '../../../shared/content/modes';
import { offer } from '../../../shared/content/rulesets';
import { customRules, DEFAULT_OPTIONS } from '../../../shared/content/rulesets/custom';
import { createMatch } from '../../../shared/engine/match';
import type { Handling } from '../../../shared/rules/ruleset';
import { at } from '../../../shared/util';
import { createPainters } from '../../play/painters';
import { randomSeed } from '../../play/seed';
import { abandon, createSession, resume } from '../../play/session';
import { steer } from '../../play/steering';
import { drawWell } from '../../view/well';
import { useApp } from '../app';
import { lookOf } from '../comfort';
import { soloPlayer } from '../players';
import { Canvas } from '../widgets/canvas';
import { DemoWell } from '../widgets/demo-well';

const TEST = offer(customRules('Test', { ...DEFAULT_OPTIONS, height: 14 }), '');
const SCRIPT = 'left+ . right+ . left+ soft+ . hard right+ . soft+ .';

interface Props {
  readonly handling: Handling;
  readonly trying: boolean;
  readonly stop: () => void;
}

function LiveWell({ handling, stop }: Omit<Props, 'trying'>): VNode {
  const app = useApp();
  const root = useRef<HTMLDivElement>(null);
  const [attempt, setAttempt] = useState(0);
  const match = useMemo(() => {
    const mode = { ...resolveMode(marathon, TEST, 0), levels: 'fixed' } as const;
    return createMatch({ rules: TEST.rules, mode, seed: randomSeed(), seats: [{ handling, handicap: 0 }] });
  }, [handling, attempt]);
  const draw = (canvas: HTMLCanvasElement): void => drawWell(canvas, match, at(match.seats, 0), lookOf(app));

  useLayoutEffect(() => {
    const canvas = root.current?.querySelector('canvas');
    const painters = createPainters(() => false);
    painters.add(() => {
      if (canvas) draw(canvas);
      return false;
    });
    const session = createSession(match, [], {
      advanced: painters.request,
      staged() {
        if (session.stage === 'paused') stop();
        if (session.stage === 'ended') setAttempt(attempt + 1);
      },
    });
    const disconnect = steer(session, app.devices, {
      drivers: [soloPlayer(app).driver],
      inHand: [app.device],
      lost: () => '',
    });
    resume(session, [handling], 0);
    return () => {
      disconnect();
      abandon(session);
    };
  }, [match]);

  return (
    <div ref={root} class="demo">
      <Canvas name="test-well" label="The test well" draw={draw} />
    </div>
  );
}

/** Shows the handling at work: under the player's own hands while they try it, and otherwise by itself. */
export function TestWell({ handling, trying, stop }: Props): VNode {
  const demo = useMemo(() => ({ board: [], queue: 'TOS', script: SCRIPT, handling }), [handling]);
  return trying ? <LiveWell handling={handling} stop={stop} /> : <DemoWell offer={TEST} demo={demo} />;
}
