import type { VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { handlingOf, type Tempo } from '../../../shared/bot/cpu-levels';
import { practiceMode } from '../../../shared/content/practice';
import { createMatch } from '../../../shared/engine/match';
import { seatSetup } from '../../../shared/engine/setup';
import { parseStart } from '../../../shared/engine/start-text';
import type { Match } from '../../../shared/engine/state';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { createThinker, pilotFor } from '../../play/bot-client';
import { resume, type Session } from '../../play/game-controller';
import { randomSeed } from '../../play/seed';
import { useApp } from '../app';
import { ActiveContext } from '../layer';
import { reducedMotion } from '../preferences';
import { LiveWell, type WellController } from './live-well';

/** Passing through a menu, or launching the game, is not slowed by a worker starting. */
const WAIT_MS = 400;

interface Props {
  readonly rules: Ruleset;
  readonly level: number;
  readonly tempo: Tempo;
  /** The stack that it starts from. */
  readonly board?: readonly string[];
}

function cpuHands(level: number, tempo: Tempo): WellController {
  const play = (session: Session): void => resume(session, [handlingOf(tempo)], 0);
  return {
    take(session) {
      const { rules } = session.match.setup;
      const thinker = createThinker(rules);
      session.pilots = [pilotFor(thinker, rules, 0, level, tempo)];
      const timer = setTimeout(() => play(session), WAIT_MS);
      return () => {
        clearTimeout(timer);
        thinker.stop();
      };
    },
    paused: (session) => queueMicrotask(() => play(session)),
  };
}

/** The CPU playing by itself. It rests while it is covered or the window is unfocused, and with reduced motion. */
export function CpuWell({ rules, level, tempo, board = [] }: Props): VNode {
  const app = useApp();
  const active = useContext(ActiveContext);
  const resting = !active || !app.focused || reducedMotion(app);
  const hands = useMemo(() => (resting ? null : cpuHands(level, tempo)), [level, resting]);
  const newMatch = (): Match =>
    createMatch({
      rules,
      mode: practiceMode(rules),
      seed: randomSeed(),
      seats: [seatSetup({ handling: handlingOf(tempo), start: parseStart(rules, { board, queue: '' }) })],
    });
  return <LiveWell key={rules.id} newMatch={newMatch} hands={hands} />;
}
