import type { VNode } from 'preact';
import { cascade } from '../../../shared/content/rulesets/cascade';
import { type Message, msg, t } from '../../../shared/messages/translate';
import { type Display, MOTIONS, PATTERNS, SCALES } from '../../../shared/stored/display-settings';
import { useServices } from '../services';
import { CHAIN_DEMO } from '../setup/demos';
import { DemoWell } from '../widgets/demo-well';
import { MenuGroup } from '../widgets/menu-group';
import { Screen } from '../widgets/screen';
import { Chooser, NumberStepper, Toggle } from '../widgets/stepper';
import { SceneCards, SkinCards } from './display-cards';

const NAMES = {
  off: msg('Off'),
  subtle: msg('Subtle'),
  bold: msg('Bold'),
  system: msg('Automatic'),
  reduced: msg('Reduced'),
  full: msg('Full'),
};

export function DisplaySettings(): VNode {
  const { settings } = useServices();
  const { display, fullscreen, chainPreview } = settings.value;
  const change = (part: Partial<Display>): void => settings.change({ display: { ...display, ...part } });
  const chooser = <Key extends 'patterns' | 'motion'>(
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
      show={(option) => t<Message>(NAMES[option])}
      onChange={(option) => change({ [key]: option })}
    />
  );
  return (
    <Screen title={t('Display')}>
      <div class="columns">
        <div class="menu scrolls">
          <SkinCards display={display} change={change} />
          <SceneCards display={display} change={change} />
          <MenuGroup title={t('Comfort')}>
            {chooser(
              'patterns',
              PATTERNS,
              t('Patterns'),
              t('A mark on each piece, to tell them apart without colour.'),
            )}
            {chooser(
              'motion',
              MOTIONS,
              t('Motion'),
              t('Reduced has no flashes, shake or sparks; Automatic follows your system.'),
            )}
            <NumberStepper
              label={t('Interface size')}
              help={t('How large text and menus are.')}
              value={SCALES.indexOf(display.scale)}
              min={0}
              max={SCALES.length - 1}
              show={() => t('{percent}%', { percent: display.scale })}
              onChange={(index) => change({ scale: SCALES[index] })}
            />
            <Toggle
              label={t('Chain preview')}
              help={t('See which rows a chain will clear before you drop.')}
              value={chainPreview}
              onChange={(on) => settings.change({ chainPreview: on })}
            />
            <Toggle
              label={t('Fullscreen')}
              help={t('Fill the whole screen, as F11 or Alt+Enter does.')}
              value={fullscreen}
              onChange={(on) => settings.change({ fullscreen: on })}
            />
          </MenuGroup>
        </div>
        <aside class="pane">
          <DemoWell rules={cascade} demo={CHAIN_DEMO} />
        </aside>
      </div>
    </Screen>
  );
}
