import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pieceAt } from '../../../shared/bot/piece-masks';
import type { Mistake } from '../../../shared/bot/review';
import { startFrom } from '../../../shared/engine/start-position';
import type { Replay } from '../../../shared/stored/replay';
import { MS } from '../../../shared/time';
import { at } from '../../../shared/util';
import { drawPlacement } from '../../view/review-diagram';
import { close, open, update, useApp } from '../app';
import { formatSeconds } from '../format';
import { startPractice } from '../practice/practice';
import { Canvas } from '../widgets/canvas';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { useAnalysis } from './analysis';
import { remarksOn } from './move-descriptions';

interface Props {
  readonly replay: Replay;
  readonly seat: number;
}

function Review({ replay, seat, first = 0 }: Props & { readonly first?: number }): VNode {
  const app = useApp();
  const { rules } = replay.setup;
  const mistakes = useAnalysis('review', replay, seat);
  const [index, select] = useState(first);
  const shown = mistakes?.[index];
  const retry = ({ input: { board, piece, hold }, queue }: Mistake): void => {
    const beneath = app.layers.slice(0, -1);
    const start = startFrom(board, [piece.shape, ...queue], hold);
    startPractice(app, rules, start, () => {
      update(app, { layers: beneath });
      open(app, () => <Review replay={replay} seat={seat} first={index} />);
    });
  };
  const picture = (label: string, mistake: Mistake, which: 'played' | 'better'): VNode => {
    const { board } = mistake.input;
    const move = mistake[which];
    const piece = pieceAt(at(rules.shapes, move.shape), move.placement);
    return (
      <figure>
        <figcaption class="caption">{label}</figcaption>
        <Canvas
          name="placement"
          label={label}
          draw={(canvas) => drawPlacement(canvas, rules, board, piece, app.settings.display)}
        />
        <p>{remarksOn(rules, mistake)[which]}</p>
      </figure>
    );
  };
  return (
    <Screen name="review" title="Review" whose={replay.players[seat]?.name}>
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
                autofocus={each === first}
                onClick={() => retry(mistake)}
              />
            </div>
          ))}
          <Item label="Back" onClick={() => close(app)} />
        </div>
        {shown && picture('You played', shown, 'played')}
        {shown && picture('Better', shown, 'better')}
      </div>
    </Screen>
  );
}

export function ReviewItem(props: Props): VNode {
  const app = useApp();
  const people = props.replay.players.filter(({ cpu }) => cpu === 0);
  const note = people.length > 1 && <bdi>{props.replay.players[props.seat]?.name}</bdi>;
  return <Item label="Review" note={note} onClick={() => open(app, () => <Review {...props} />)} />;
}
