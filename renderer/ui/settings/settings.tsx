import type { VNode } from 'preact';
import { profileOf } from '../../../shared/stored/settings';
import { changeSettings, open, useApp } from '../app';
import { Item } from '../widgets/item';
import { Screen } from '../widgets/screen';
import { Toggle } from '../widgets/stepper';
import { Buttons } from './buttons';
import { Controllers } from './controllers';
import { HandlingSettings } from './handling';
import { Profiles } from './profiles';

export function Settings(): VNode {
  const app = useApp();
  const { fullscreen, chainPreview } = app.settings;
  const page = (label: string, help: string, Page: () => VNode, note?: VNode): VNode => (
    <Item label={label} help={help} note={note} onClick={() => open(app, () => <Page />)} />
  );
  return (
    <Screen name="settings" title="Settings">
      <div class="menu scrolls">
        {page('Handling', 'How fast pieces slide and drop, with a well to try it in.', HandlingSettings)}
        {page('Buttons', 'Which keys and buttons do what.', Buttons)}
        {page('Controllers', 'Test a pad, set its dead zone and rumble, or set up a new one.', Controllers)}
        {page(
          'Players',
          'Each player has their own handling and buttons.',
          Profiles,
          <bdi>{profileOf(app.settings).name}</bdi>,
        )}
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
