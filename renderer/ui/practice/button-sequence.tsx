import type { VNode } from 'preact';
import type { PathStep } from '../../../shared/bot/pathfinding';
import type { Button } from '../../../shared/engine/inputs';
import { type Message, msg, t } from '../../../shared/messages/translate';
import { controlFor } from '../../input/binding-lookup';
import type { GameController } from '../../play/game-controller';
import { seatBindings } from '../../play/seating';
import { useServices } from '../services';
import { ButtonIcon } from '../widgets/button-icon';
import { Glyph } from '../widgets/control-glyph';

export type HintStep = PathStep | 'hold' | 'drop' | 'ease';

const MOVES: Readonly<Record<HintStep, readonly [Button, Message]>> = {
  hold: ['hold', msg('Hold')],
  left: ['left', msg('Tap left')],
  right: ['right', msg('Tap right')],
  'slide-left': ['left', msg('Slide left')],
  'slide-right': ['right', msg('Slide right')],
  cw: ['cw', msg('Clockwise')],
  ccw: ['ccw', msg('Anticlockwise')],
  half: ['half', msg('Turn 180°')],
  down: ['soft', msg('Tap down')],
  floor: ['soft', msg('To the floor')],
  ease: ['soft', msg('Let go before it lands')],
  drop: ['hard', msg('Hard drop')],
};

export const buttonFor = (move: HintStep): Button => MOVES[move][0];

const MAX_SHOWN = 5;

/** What to press, on the device in use. A repeated press is shown once, with its count. */
export function ButtonSequence({
  game,
  moves,
}: {
  readonly game: GameController;
  readonly moves: readonly HintStep[];
}): VNode {
  const { input } = useServices();
  const runs: { move: HintStep; count: number }[] = [];
  for (const move of moves) {
    const last = runs.at(-1);
    if (last?.move === move) last.count++;
    else runs.push({ move, count: 1 });
  }
  return (
    <ol class="steps">
      {runs.slice(0, MAX_SHOWN).map(({ move, count }, index) => {
        const [button, words] = MOVES[move];
        const control = controlFor(seatBindings(game, 0), input.device, button);
        return (
          <li key={index} data-move={move} data-count={count}>
            {control ? <Glyph device={input.device} control={control} /> : <ButtonIcon button={button} />}
            <span>{count > 1 ? t('{move} ×{count}', { move: t(words), count }) : t(words)}</span>
          </li>
        );
      })}
    </ol>
  );
}
