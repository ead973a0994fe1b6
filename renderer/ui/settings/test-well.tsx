import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { practiceMode } from '../../../shared/content/practice';
import { customRules, DEFAULT_OPTIONS } from '../../../shared/content/rulesets/custom';
import { createMatch } from '../../../shared/engine/match';
import { seatSetup } from '../../../shared/engine/setup';
import type { Match } from '../../../shared/engine/state';
import type { Handling } from '../../../shared/rules/ruleset';
import { resume } from '../../play/game-controller';
import { steer } from '../../play/game-input';
import { randomSeed } from '../../play/seed';
import { useApp, type App } from '../app';
import { soloPlayer } from '../players';
import { DemoWell } from '../widgets/demo-well';
import { LiveWell, type WellController } from '../widgets/live-well';

const RULES = customRules('Test', { ...DEFAULT_OPTIONS, height: 14 });
const SCRIPT = 'left+ . right+ . left+ soft+ . hard right+ . soft+ .';

interface Props {
  readonly handling: Handling;
  readonly trying: boolean;
  readonly stop: () => void;
}

const playerHands = (app: App, handling: Handling, stop: () => void): WellController => ({
  take(session) {
    const drivers = [soloPlayer(app).driver];
    const disconnect = steer(session, app.devices, { drivers, inHand: [app.device], lost: () => '' });
    resume(session, [handling], 0);
    return disconnect;
  },
  paused: stop,
});

/** Shows the handling at work: under the player's own hands while they try it, and otherwise by itself. */
export function TestWell({ handling, trying, stop }: Props): VNode {
  const app = useApp();
  const demo = useMemo(() => ({ board: [], queue: 'TOS', script: SCRIPT, handling }), [handling]);
  const hands = useMemo(() => playerHands(app, handling, stop), [handling]);
  const newMatch = (): Match =>
    createMatch({
      rules: RULES,
      mode: practiceMode(RULES),
      seed: randomSeed(),
      seats: [seatSetup({ handling })],
    });
  return trying ? (
    <LiveWell label="The test well" newMatch={newMatch} hands={hands} />
  ) : (
    <DemoWell rules={RULES} demo={demo} />
  );
}
