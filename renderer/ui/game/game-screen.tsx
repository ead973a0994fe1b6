import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { at } from '../../../shared/util';
import { pause } from '../../play/game-controller';
import { RETRY_HOLD_MS } from '../../play/game-input';
import { useApp } from '../app';
import { useScreenName } from '../layer';
import { ActionPrompt } from '../widgets/button-prompt';
import type { Run } from './plan';
import { Playfield } from './playfield';
import { RoundBanner } from './round-banner';

export function GameScreen({ run }: { readonly run: Run }): VNode {
  const { device } = useApp();
  const { plan, session, painters } = run;
  useLayoutEffect(() => run.stop, [run]);
  useScreenName(session.stage === 'countdown' ? 'countdown' : 'play');
  const pauseControl = plan.players.map(({ driver }) => driver(device)?.pause[0]).find(Boolean);
  return (
    <main class={plan.coach ? 'game coached' : 'game'} aria-label={plan.title}>
      <h1 class="caption">{plan.title}</h1>
      <div class={plan.players.length > 1 ? 'fields two' : 'fields'}>
        {plan.players.map(({ profile }, seat) => (
          <Playfield
            key={seat}
            match={() => session.match}
            seat={seat}
            name={profile().name}
            painters={painters}
            pace={plan.pace}
            target={() => plan.coach?.target(run) ?? null}
            show={at(run.shows, seat)}
            asides={plan.coach?.advice(run)}
          >
            {session.stage === 'play' && <RoundBanner match={session.match} seat={seat} />}
            {session.stage === 'countdown' && (
              <div key={session.count} class="banner count">
                {session.count}
              </div>
            )}
            {run.retrying && session.stage !== 'paused' && (
              <div class="banner retrying" style={{ '--hold': `${RETRY_HOLD_MS}ms` }}>
                Keep holding to retry
              </div>
            )}
          </Playfield>
        ))}
      </div>
      <footer>
        <ActionPrompt control={pauseControl} label="Pause" onClick={() => pause(session)} />
        {plan.coach?.prompts(run)}
      </footer>
    </main>
  );
}
