import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PRESETS } from '../../../shared/content/handling-presets';
import { msg, t } from '../../../shared/messages/translate';
import type { Handling } from '../../../shared/rules/ruleset';
import { HANDLING_LIMITS } from '../../../shared/stored/handling';
import type { Profile } from '../../../shared/stored/profiles';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { MenuGroup } from '../widgets/menu-group';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { Chooser, NumberStepper, Toggle } from '../widgets/stepper';
import { DeletedPlayer, usePlayer } from './player-settings';
import { TestWell } from './test-well';

export function HandlingSettings({ player }: ScreenProps['handling']): VNode {
  const profile = usePlayer(player);
  return profile ? <PlayerHandling profile={profile} /> : <DeletedPlayer title={t('Handling')} />;
}

function PlayerHandling({ profile }: { readonly profile: Profile }): VNode {
  const { settings } = useServices();
  const [trying, setTrying] = useState(false);
  const { id, name, handling, diagonalFilter } = profile;
  const change = (part: Partial<Handling>): void =>
    settings.changeProfile(id, { handling: { ...handling, ...part } });
  const time = (key: keyof typeof HANDLING_LIMITS, zero: string, label: string, help: string): VNode => (
    <NumberStepper
      label={label}
      help={help}
      value={handling[key]}
      min={0}
      max={HANDLING_LIMITS[key]}
      show={(ms) => (ms === 0 ? zero : t('{ms} ms', { ms }))}
      onChange={(ms) => change({ [key]: ms })}
    />
  );
  const toggle = (key: 'turnOnSpawn' | 'holdOnSpawn', label: string, help: string): VNode => (
    <Toggle label={label} help={help} value={handling[key]} onChange={(on) => change({ [key]: on })} />
  );
  const preset = PRESETS.find(({ times }) =>
    Object.entries(times).every(([key, ms]) => handling[key as keyof typeof times] === ms),
  );
  return (
    <Screen title={t('Handling')} subtitle={name} busy={trying && t('Pause to stop trying')}>
      <div class={`columns ${trying ? 'trying' : ''}`}>
        <div class="menu scrolls">
          <Item
            label={t('Try it')}
            help={t('Play a few pieces to feel the difference.')}
            onClick={() => setTrying(!trying)}
          />
          <MenuGroup title={t('Piece speed')}>
            <Chooser
              label={t('Preset')}
              help={t('A ready-made speed, for all rules but Basic, Classic and Arcade.')}
              options={PRESETS}
              value={preset ?? { name: msg('Your own'), times: handling }}
              show={(option) => t(option.name)}
              onChange={({ times }) => change(times)}
            />
            {time(
              'das',
              t('Instant'),
              t('Repeat delay (DAS)'),
              t('How long you hold left or right before the piece slides.'),
            )}
            {time(
              'arr',
              t('Instant'),
              t('Repeat rate (ARR)'),
              t('The lower this is, the faster a piece slides sideways.'),
            )}
            {time(
              'softDrop',
              t('Instant'),
              t('Soft drop'),
              t('The lower this is, the faster a piece falls while you hold down.'),
            )}
            {time(
              'cut',
              t('Off'),
              t('New piece delay (DCD)'),
              t('How long a new piece ignores a direction that you are still holding.'),
            )}
          </MenuGroup>
          <MenuGroup title={t('For experts')}>
            <Chooser
              label={t('Left and right together')}
              help={t('What the piece does when you hold both, then let go of the second.')}
              options={[false, true]}
              value={handling.keepCharge}
              show={(keeps) => t(keeps ? 'Slides on' : 'Waits again')}
              onChange={(keepCharge) => change({ keepCharge })}
            />
            {toggle(
              'turnOnSpawn',
              t('Early turn (IRS)'),
              t('Keep a turn button down, and the next piece arrives turned.'),
            )}
            {toggle(
              'holdOnSpawn',
              t('Early hold (IHS)'),
              t('Keep the hold button down, and the next piece is swapped at once.'),
            )}
          </MenuGroup>
          <MenuGroup title={t('Forgiving slips')}>
            <Toggle
              label={t('Ignore d-pad diagonals')}
              help={t('Brushing up while you press left or right does nothing.')}
              value={diagonalFilter}
              onChange={(on) => settings.changeProfile(id, { diagonalFilter: on })}
            />
            {time(
              'dropGuard',
              t('Off'),
              t('Drop guard'),
              t('Stops a late hard drop from throwing away your next piece.'),
            )}
          </MenuGroup>
        </div>
        <aside class="pane">
          <TestWell profile={profile} trying={trying} stop={() => setTrying(false)} />
        </aside>
      </div>
    </Screen>
  );
}
