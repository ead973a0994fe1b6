import type { VNode } from 'preact';
import { profileOf } from '../../../shared/stored/settings';
import { open, useApp } from '../app';
import { HowToPlay } from '../screens/how-to-play';
import { Illustrated } from '../widgets/illustrated-menu';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { BindingSettings } from './bindings';
import { Controllers } from './controllers';
import { DisplaySettings } from './display';
import { HandlingSettings } from './handling';
import { Profiles } from './profiles';
import { SoundSettings } from './sound';

export function Settings(): VNode {
  const app = useApp();
  const page = (label: string, help: string, Page: () => VNode, note?: VNode): VNode => (
    <Item label={label} help={help} note={note} onClick={() => open(app, () => <Page />)} />
  );
  return (
    <Screen name="settings" title="Settings">
      <Illustrated picture="settings">
        {page('Handling', 'How fast pieces slide and drop, with a well to try it in.', HandlingSettings)}
        {page('Buttons', 'Which keys and buttons do what.', BindingSettings)}
        {page('Controllers', 'Test a pad, set its dead zone and rumble, or set up a new one.', Controllers)}
        {page(
          'Players',
          'Each player has their own handling and buttons.',
          Profiles,
          <bdi>{profileOf(app.settings).name}</bdi>,
        )}
        {page('Display', 'Skins, patterns, motion, size and fullscreen.', DisplaySettings)}
        {page('Sound', 'The volume of effects and music.', SoundSettings)}
        {page('How to play', 'The basics in five pictures, with your own buttons.', HowToPlay)}
      </Illustrated>
    </Screen>
  );
}
