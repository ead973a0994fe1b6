import type { VNode } from 'preact';
import { msg, t } from '../../../shared/messages/translate';
import type { PracticeChoice } from '../../../shared/stored/settings';
import type { SettingsStore } from '../../state/settings';
import { useServices } from '../services';
import { Toggle } from '../widgets/stepper';

const OPTIONS = [
  ['gravity', msg('Gravity'), msg('Turn it off, and pieces wait for you.')],
  ['hints', msg('Hints'), msg('See the best place for each piece, and how to get it there.')],
  ['finesse', msg('Finesse trainer'), msg('See when fewer presses would have done.')],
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
          label={t(label)}
          help={explained ? t(help) : undefined}
          value={settings.value.practice[key]}
          onChange={(on) => choosePractice(settings, { [key]: on })}
        />
      ))}
    </>
  );
}
