import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pieceAt } from '../../../shared/bot/piece-masks';
import type { Mistake } from '../../../shared/bot/review';
import { startFrom } from '../../../shared/engine/start-position';
import { t } from '../../../shared/messages/translate';
import { shapeAt } from '../../../shared/rules/dealt-shapes';
import { MS } from '../../../shared/time';
import { mistakeAnalyser } from '../../play/analysis';
import { practiceConfig } from '../../play/game-config';
import { reviewedPlayer } from '../../play/start-game';
import { drawPlacement } from '../../view/review-diagram';
import { formatSeconds } from '../format';
import { playGame } from '../game/show-game';
import type { Router } from '../router';
import type { Route, ScreenProps } from '../routes';
import { useServices } from '../services';
import { Canvas } from '../widgets/canvas';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { describeMistake } from './move-descriptions';
import { useAnalysis } from './use-analysis';

/** The routes under Review. Practice closes an unfinished game that is on screen, so that one is left out. */
function routesBeneath({ stack, gameRoute }: Router): Route[] {
  const closes = gameRoute && gameRoute.game.stage.value !== 'ended';
  return stack.slice(closes ? stack.findLastIndex(({ screen }) => screen === 'replay') : 1, -1);
}

export function Review({ replay, seat, tried = 0 }: ScreenProps['review']): VNode {
  const services = useServices();
  const { settings, router } = services;
  const { rules } = replay.setup;
  const mistakes = useAnalysis(mistakeAnalyser, replay, seat);
  const [index, select] = useState(tried);
  const shown = mistakes?.[index];
  const retry = ({ input: { board, piece, hold }, queue }: Mistake): void => {
    const start = startFrom(board, [piece.shape, ...queue], hold);
    const returnTo: Route[] = [...routesBeneath(router), { screen: 'review', replay, seat, tried: index }];
    playGame(services, practiceConfig(rules, reviewedPlayer(services, replay, seat), start), returnTo);
  };
  const picture = (label: string, mistake: Mistake, which: 'played' | 'better'): VNode => {
    const { board } = mistake.input;
    const move = mistake[which];
    const piece = pieceAt(shapeAt(rules, move.shape), move.placement);
    return (
      <figure class={which}>
        <figcaption>{label}</figcaption>
        <Canvas
          name="placement"
          label={label}
          draw={(canvas) => drawPlacement(canvas, rules, board, piece, settings.value.display)}
        />
        <ul>
          {describeMistake(rules, mistake)[which].map((remark) => (
            <li key={remark}>{remark}</li>
          ))}
        </ul>
      </figure>
    );
  };
  return (
    <Screen title={t('Review')} subtitle={replay.players[seat]?.name}>
      <p class="explanation" role="status">
        {!mistakes && t('Going over the game…')}
        {mistakes &&
          (shown
            ? t('Here is where a different move would have helped most.')
            : t('No big mistakes. Well played!'))}
      </p>
      <div class="review-columns">
        <div key={Boolean(mistakes)} class="menu">
          {mistakes?.map((mistake, each) => (
            <div key={mistake.number} class="menu" onFocusIn={() => select(each)}>
              <Item
                label={t('Piece {number}', { number: mistake.number })}
                note={formatSeconds(mistake.time / MS)}
                help={t('Go back to this moment, and try it yourself in Practice.')}
                autofocus={each === tried}
                onClick={() => retry(mistake)}
              />
            </div>
          ))}
          <Item label={t('Back')} onClick={() => router.close()} />
        </div>
        {shown && picture(t('You played'), shown, 'played')}
        {shown && picture(t('A better move'), shown, 'better')}
      </div>
    </Screen>
  );
}
