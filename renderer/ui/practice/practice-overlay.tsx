// What Practice shows beside the well and under it.
import type { VNode } from 'preact';
import { isBound } from '../../input/binding-lookup';
import { useApp } from '../app';
import type { Run } from '../game/plan';
import { useListener } from '../layer';
import { soloPlayer } from '../players';
import { ActionPrompt } from '../widgets/button-prompt';
import { ButtonSequence } from './button-sequence';
import { usePasteKey } from './fumen-clipboard';
import { choosePractice, type Practice } from './practice';

export interface PracticeProps {
  readonly run: Run;
  readonly practice: Practice;
}

export function HintCard({ run, practice }: PracticeProps): VNode | null {
  const { gravity } = useApp().settings.practice;
  const hint = practice.hint(run);
  if (!hint) return null;
  const { locking, dropButton } = practice.rules;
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

export function FaultCard({ practice: { fault } }: Pick<PracticeProps, 'practice'>): VNode | null {
  if (!useApp().settings.practice.finesse || !fault) return null;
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

export function PracticePrompts({ run, practice }: PracticeProps): VNode {
  const app = useApp();
  const { driver } = soloPlayer(app);
  const acts = [
    ['undo', 'Undo', () => practice.undo(run.session)],
    ['redo', 'Redo', () => practice.redo(run.session)],
    ['hint', 'Hint', () => choosePractice(app, { hints: !app.settings.practice.hints })],
  ] as const;
  usePasteKey(practice.rules);
  useListener(({ device, pressed }) => {
    for (const [action, , act] of acts) if (isBound(driver, device, action, pressed)) act();
    return false;
  });
  return (
    <>
      {acts.map(([action, label, act]) => (
        <ActionPrompt key={action} control={driver(app.device)?.[action][0]} label={label} onClick={act} />
      ))}
    </>
  );
}
