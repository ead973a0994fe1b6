import type { VNode } from 'preact';
import { useServices } from '../services';
import { IllustratedMenu } from '../widgets/illustrated-menu';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

type SettingsPage = 'handling' | 'buttons' | 'controllers' | 'profiles' | 'display' | 'sound' | 'how-to-play';

export function SettingsMenu(): VNode {
  const { settings, router } = useServices();
  const page = (label: string, help: string, screen: SettingsPage, note?: VNode): VNode => (
    <Item label={label} help={help} note={note} onClick={() => router.open({ screen })} />
  );
  return (
    <Screen title="Settings">
      <IllustratedMenu picture="settings">
        {page('Handling', 'How fast pieces slide and drop, with a well to try it in.', 'handling')}
        {page('Buttons', 'Which keys and buttons do what.', 'buttons')}
        {page('Controllers', 'Test a pad, set its dead zone and rumble, or set up a new one.', 'controllers')}
        {page(
          'Players',
          'Each player has their own handling and buttons.',
          'profiles',
          <bdi>{settings.profile.name}</bdi>,
        )}
        {page('Display', 'Skins, patterns, motion, size and fullscreen.', 'display')}
        {page('Sound', 'The volume of effects and music.', 'sound')}
        {page('How to play', 'The basics in five pictures, with your own buttons.', 'how-to-play')}
      </IllustratedMenu>
    </Screen>
  );
}
