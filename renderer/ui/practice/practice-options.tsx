import type { VNode } from 'preact';
import type { PracticeChoice } from '../../../shared/stored/settings';
import type { SettingsStore } from '../../state/settings';
import { useServices } from '../services';
import { Toggle } from '../widgets/stepper';

const OPTIONS = [
  ['gravity', 'Gravity', 'Whether pieces fall by themselves. Soft drop works either way.'],
  ['hints', 'Hints', 'Shows the best placement, and the buttons that reach it.'],
  ['finesse', 'Finesse trainer', 'After wasted presses, shows the shortest way.'],
] as const;

export const choosePractice = (settings: SettingsStore, change: Partial<PracticeChoice>): void =>
  settings.change({ practice: { ...settings.value.practice, ...change } });

export function PracticeOptions({ explained = false }: { readonly explained?: boolean }): VNode {
  const { settings } = useServices();
  return (
    <>
      {OPTIONS.map(([key, label, help]) => (
        <Toggle
          key={key}
          label={label}
          help={explained ? help : undefined}
          value={settings.value.practice[key]}
          onChange={(on) => choosePractice(settings, { [key]: on })}
        />
      ))}
    </>
  );
}
