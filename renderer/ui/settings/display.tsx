import type { VNode } from 'preact';
import { cascade } from '../../../shared/content/rulesets/cascade';
import { sceneById } from '../../../shared/content/scenes';
import { t } from '../../../shared/messages/translate';
import {
  type Display,
  MOTIONS,
  PATTERNS,
  SCALES,
  SCENE_CHOICES,
  SKINS,
} from '../../../shared/stored/display-settings';
import { useServices } from '../services';
import { CHAIN_DEMO } from '../setup/demos';
import { DemoWell } from '../widgets/demo-well';
import { Screen } from '../widgets/screen';
import { Chooser, NumberStepper, Toggle } from '../widgets/stepper';

const NAMES = {
  slab: 'Slabs',
  glow: 'Glow',
  flat: 'High contrast',
  changing: 'Changes as you play',
  plain: 'Plain',
  off: 'Off',
  subtle: 'Subtle',
  bold: 'Bold',
  system: 'As the system',
  reduced: 'Reduced',
  full: 'Full',
};

export function DisplaySettings(): VNode {
  const { settings } = useServices();
  const { display, fullscreen, chainPreview } = settings.value;
  const change = (part: Partial<Display>): void => settings.change({ display: { ...display, ...part } });
  const chooser = <Key extends 'skin' | 'patterns' | 'motion'>(
    key: Key,
    options: readonly Display[Key][],
    label: string,
    help: string,
  ): VNode => (
    <Chooser
      label={label}
      help={help}
      options={options}
      value={display[key]}
      show={(option) => NAMES[option]}
      onChange={(option) => change({ [key]: option })}
    />
  );
  return (
    <Screen title={t('Display')}>
      <div class="columns">
        <div class="menu scrolls">
          {chooser('skin', SKINS, 'Skin', 'How the pieces and the well are drawn.')}
          <Chooser
            label={t('Scene')}
            help={
              display.skin === 'flat'
                ? 'High contrast always has the plain background.'
                : 'The view behind the game and the menus.'
            }
            options={SCENE_CHOICES}
            value={display.scene}
            show={(choice) =>
              choice === 'changing' || choice === 'plain' ? NAMES[choice] : sceneById(choice).name
            }
            onChange={(scene) => change({ scene })}
          />
          {chooser(
            'patterns',
            PATTERNS,
            'Patterns',
            'A mark on each piece. Bold ones need no colour to tell apart.',
          )}
          {chooser('motion', MOTIONS, 'Motion', 'Reduced has no flashes, shake or sparks.')}
          <NumberStepper
            label={t('Interface size')}
            help={t('How large text and menus are.')}
            value={SCALES.indexOf(display.scale)}
            min={0}
            max={SCALES.length - 1}
            show={() => `${display.scale}%`}
            onChange={(index) => change({ scale: SCALES[index] })}
          />
          <Toggle
            label={t('Chain preview')}
            help={t('Mark the rows that a drop would clear, under rules with chains.')}
            value={chainPreview}
            onChange={(on) => settings.change({ chainPreview: on })}
          />
          <Toggle
            label={t('Fullscreen')}
            help={t('Fill the whole screen. F11 or Alt+Enter does this too.')}
            value={fullscreen}
            onChange={(on) => settings.change({ fullscreen: on })}
          />
        </div>
        <aside class="pane">
          <DemoWell rules={cascade} demo={CHAIN_DEMO} />
        </aside>
      </div>
    </Screen>
  );
}
