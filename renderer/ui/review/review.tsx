import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pieceAt } from '../../../shared/bot/piece-masks';
import type { Mistake } from '../../../shared/bot/review';
import { startFrom } from '../../../shared/engine/start-position';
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
      <figure>
        <figcaption class="caption">{label}</figcaption>
        <Canvas
          name="placement"
          label={label}
          draw={(canvas) => drawPlacement(canvas, rules, board, piece, settings.value.display)}
        />
        <p>{describeMistake(rules, mistake)[which]}</p>
      </figure>
    );
  };
  return (
    <Screen title="Review" subtitle={replay.players[seat]?.name}>
      <p class="explanation" role="status">
        {!mistakes && 'Going over the game…'}
        {mistakes &&
          (shown
            ? 'The placements that cost most, judged with the pieces you could see.'
            : 'No placement cost much. Well played.')}
      </p>
      <div class="review-columns">
        <div key={Boolean(mistakes)} class="menu">
          {mistakes?.map((mistake, each) => (
            <div key={mistake.number} class="menu" onFocusIn={() => select(each)}>
              <Item
                label={`Piece ${mistake.number}`}
                note={formatSeconds(mistake.time / MS)}
                help="Try it from here"
                autofocus={each === tried}
                onClick={() => retry(mistake)}
              />
            </div>
          ))}
          <Item label="Back" onClick={() => router.close()} />
        </div>
        {shown && picture('You played', shown, 'played')}
        {shown && picture('Better', shown, 'better')}
      </div>
    </Screen>
  );
}
