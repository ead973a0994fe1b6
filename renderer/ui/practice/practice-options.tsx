import type { VNode } from 'preact';
import { useApp } from '../app';
import { Toggle } from '../widgets/stepper';
import { choosePractice } from './practice';

const OPTIONS = [
  ['gravity', 'Gravity', 'Whether pieces fall by themselves. Soft drop works either way.'],
  ['hints', 'Hints', 'Shows the best placement, and the buttons that reach it.'],
  ['finesse', 'Finesse trainer', 'After wasted presses, shows the shortest way.'],
] as const;

export function PracticeOptions({ explained = false }: { readonly explained?: boolean }): VNode {
  const app = useApp();
  return (
    <>
      {OPTIONS.map(([key, label, help]) => (
        <Toggle
          key={key}
          label={label}
          help={explained ? help : undefined}
          value={app.settings.practice[key]}
          onChange={(on) => choosePractice(app, { [key]: on })}
        />
      ))}
    </>
  );
}
