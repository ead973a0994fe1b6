import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../shared/messages/translate';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { IllustratedMenu } from '../widgets/illustrated-menu';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { Chooser } from '../widgets/stepper';

type SettingsPage = 'handling' | 'buttons' | 'controllers' | 'profiles' | 'display' | 'sound' | 'how-to-play';

export function SettingsMenu({ player: asked }: ScreenProps['settings']): VNode {
  const { settings, router } = useServices();
  const [player, setPlayer] = useState(asked);
  // Two who share a keyboard or a mouse cannot be told apart, so in a match the player can be chosen.
  const people = (router.gameRoute?.game.config.seats ?? []).flatMap((seat) =>
    seat.player.cpu === 0 ? [settings.profileFor(seat.player)] : [],
  );
  const chosen = people.find(({ id }) => id === player);
  const page = (label: string, help: string, screen: SettingsPage, note?: VNode): VNode => (
    <Item
      label={label}
      help={help}
      note={note}
      autofocus={screen === 'handling'}
      onClick={() => router.open({ screen, player })}
    />
  );
  return (
    <Screen title={t('Settings')}>
      <IllustratedMenu picture="settings">
        {chosen && people.length > 1 && (
          <Chooser
            label={t('Settings for')}
            help={t('Whose handling, buttons and controller settings to change.')}
            options={people}
            value={chosen}
            show={({ name }) => name}
            onChange={({ id }) => setPlayer(id)}
          />
        )}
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
