import type { VNode } from 'preact';
import { HANDLING_LIMITS } from '../../../shared/stored/handling';
import { changeSettings, useApp } from '../app';
import { Screen } from '../widgets/screen';
import { NumberStepper, Toggle } from '../widgets/stepper';

const showMs = (ms: number): string => (ms === 0 ? 'Instant' : `${ms} ms`);

export function Settings(): VNode {
  const app = useApp();
  const { handling, fullscreen, chainPreview } = app.settings;
  const time = (key: 'das' | 'arr', label: string, help: string): VNode => (
    <NumberStepper
      label={label}
      help={help}
      value={handling[key]}
      min={0}
      max={HANDLING_LIMITS[key]}
      show={showMs}
      onChange={(ms) => changeSettings(app, { handling: { ...handling, [key]: ms } })}
    />
  );
  return (
    <Screen name="settings" title="Settings">
      <div class="menu">
        {time(
          'das',
          'Repeat delay (DAS)',
          'How long you hold left or right before the piece starts to slide.',
        )}
        {time('arr', 'Repeat rate (ARR)', 'How long each step of that slide takes.')}
        <Toggle
          label="Chain preview"
          help="Mark the rows that a drop would clear, under rules with chains."
          value={chainPreview}
          onChange={(on) => changeSettings(app, { chainPreview: on })}
        />
        <Toggle
          label="Fullscreen"
          help="Fill the whole screen. F11 or Alt+Enter does this at any time."
          value={fullscreen}
          onChange={(on) => changeSettings(app, { fullscreen: on })}
        />
      </div>
    </Screen>
  );
}
