// What Practice shows beside the well and under it.
import type { VNode } from 'preact';
import { isBound } from '../../input/binding-lookup';
import type { Coach } from '../../play/coach';
import { redo, undo, type GameController } from '../../play/game-controller';
import { seatBindings } from '../../play/seating';
import { useListener } from '../route-context';
import { useServices } from '../services';
import { ActionPrompt } from '../widgets/button-prompt';
import { ButtonSequence } from './button-sequence';
import { chosenRules, usePasteKey } from './fumen-clipboard';
import { choosePractice } from './practice-options';

interface Props {
  readonly game: GameController;
  readonly coach: Coach;
}

export function HintCard({ game, coach }: Props): VNode | null {
  const { gravity } = useServices().settings.value.practice;
  const hint = coach.hint.value;
  if (!hint) return null;
  const { locking, dropButton } = game.config.rules;
  // With no lock delay, a soft drop that is held to the floor locks the piece there.
  const brittle = gravity && locking.kind === 'blocked';
  const moves = hint.steps.map((step) => (brittle && step === 'floor' ? 'ease' : step));
  return (
    <div class="advice-card hint">
      <p class="caption">Hint</p>
      <ButtonSequence moves={[...moves, dropButton === 'drop' ? 'drop' : 'floor']} />
    </div>
  );
}

export function FaultCard({ coach }: Pick<Props, 'coach'>): VNode | null {
  const fault = coach.fault.value;
  if (!useServices().settings.value.practice.finesse || !fault) return null;
  return (
    <div class="advice-card fault">
      <p>
        {fault.presses} {fault.presses === 1 ? 'press' : 'presses'}, where {fault.shortest.length || 'none'}{' '}
        would do
      </p>
      <ButtonSequence moves={fault.shortest} />
    </div>
  );
}

export function PracticePrompts({ game }: Pick<Props, 'game'>): VNode {
  const { settings, input } = useServices();
  const bindings = seatBindings(game, 0);
  const acts = [
    ['undo', 'Undo', () => undo(game)],
    ['redo', 'Redo', () => redo(game)],
    ['hint', 'Hint', () => choosePractice(settings, { hints: !settings.value.practice.hints })],
  ] as const;
  usePasteKey(chosenRules(settings.value, game.config));
  useListener(({ device, pressed }) => {
    for (const [action, , act] of acts) if (isBound(bindings, device, action, pressed)) act();
    return false;
  });
  return (
    <>
      {acts.map(([action, label, act]) => (
        <ActionPrompt
          key={action}
          control={bindings(input.device)?.[action][0]}
          label={label}
          onClick={act}
        />
      ))}
    </>
  );
}
