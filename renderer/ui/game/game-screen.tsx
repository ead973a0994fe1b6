import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { titleOf } from '../../../shared/content/display-names';
import { isPractice } from '../../../shared/engine/goals';
import { t } from '../../../shared/messages/translate';
import { controlFor } from '../../input/binding-lookup';
import { pause, profileAt, tickGame } from '../../play/game-controller';
import { RETRY_HOLD_MS } from '../../play/game-input';
import { paceTracker } from '../../play/pace-tracker';
import { allBindings } from '../../play/seating';
import { FaultCard, HintCard, PracticePrompts } from '../practice/practice-overlay';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { useMatchView } from '../use-match-view';
import { ActionPrompt } from '../widgets/button-prompt';
import { NextMedal } from './next-medal';
import { Playfield } from './playfield';
import { RoundBanner } from './round-banner';

export function GameScreen({ game, hints, coach, retrying }: ScreenProps['game']): VNode {
  const services = useServices();
  const view = useMatchView(game, tickGame);
  const { seats, ranked, mode } = game.config;
  const forRecord = ranked && seats.length === 1;
  const pace = useMemo(() => (forRecord ? paceTracker(services, game) : undefined), [game]);
  useLayoutEffect(() => {
    const stops = hints.map((hint) => hint.subscribe(view.frames.request));
    return () => stops.forEach((stop) => stop());
  }, [hints, view]);
  useLayoutEffect(() => services.scene.follow(game), [game]);
  const stage = game.stage.value;
  const named = titleOf(game.match.setup);
  const title = ranked || isPractice(mode) ? named : t('{game} · Not ranked', { game: named });
  const { device } = services.input;
  const pauseControl = allBindings(game)
    .map((lookup) => controlFor(lookup, device, 'pause'))
    .find(Boolean);
  return (
    <main class={coach ? 'game coached' : 'game'} aria-label={title}>
      <h1 class="caption">{title}</h1>
      <div class={seats.length > 1 ? 'fields two' : 'fields'}>
        {seats.map((_, seat) => (
          <Playfield
            key={seat}
            view={view}
            seat={seat}
            name={profileAt(game, seat).name}
            pace={pace}
            medal={forRecord && <NextMedal game={game} />}
            target={() => hints[seat]?.peek()?.piece ?? null}
            asides={
              coach
                ? [<FaultCard coach={coach} game={game} />, <HintCard coach={coach} game={game} />]
                : undefined
            }
          >
            {stage === 'play' && <RoundBanner view={view} seat={seat} />}
            {stage === 'countdown' && (
              <div key={game.count.value} class="banner count">
                {game.count.value}
              </div>
            )}
            {retrying.value && stage !== 'paused' && (
              <div class="banner retrying" style={{ '--hold': `${RETRY_HOLD_MS}ms` }}>
                {t('Keep holding to retry')}
              </div>
            )}
          </Playfield>
        ))}
      </div>
      <footer>
        <ActionPrompt control={pauseControl} label={t('Pause')} onClick={() => pause(game)} />
        {coach && <PracticePrompts game={game} />}
      </footer>
    </main>
  );
}
