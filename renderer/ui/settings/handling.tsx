import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PRESETS } from '../../../shared/content/handling-presets';
import type { Handling } from '../../../shared/rules/ruleset';
import { HANDLING_LIMITS } from '../../../shared/stored/handling';
import type { Profile } from '../../../shared/stored/profiles';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { Chooser, NumberStepper, Toggle } from '../widgets/stepper';
import { DeletedPlayer, usePlayer } from './player-settings';
import { TestWell } from './test-well';

export function HandlingSettings({ player }: ScreenProps['handling']): VNode {
  const profile = usePlayer(player);
  return profile ? <PlayerHandling profile={profile} /> : <DeletedPlayer title="Handling" />;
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
      show={(ms) => (ms === 0 ? zero : `${ms} ms`)}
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
    <Screen title="Handling" subtitle={name} busy={trying && 'Pause to stop trying'}>
      <div class={`columns ${trying ? 'trying' : ''}`}>
        <div class="menu scrolls">
          <Item
            label="Try it"
            help="Play in the test well with your own buttons."
            onClick={() => setTrying(!trying)}
          />
          <Chooser
            label="Preset"
            help="Sets the next four at once. Basic, Classic and Arcade keep their own."
            options={PRESETS}
            value={preset ?? { name: 'Your own', times: handling }}
            show={(option) => option.name}
            onChange={({ times }) => change(times)}
          />
          {time(
            'das',
            'Instant',
            'Repeat delay (DAS)',
            'How long you hold left or right before the piece slides.',
          )}
          {time('arr', 'Instant', 'Repeat rate (ARR)', 'How long each step of that slide takes.')}
          {time('softDrop', 'Instant', 'Soft drop', 'How long each row takes while you hold down.')}
          {time(
            'cut',
            'Off',
            'Repeat cut (DCD)',
            'How long a direction you are holding leaves a new piece alone.',
          )}
          <Chooser
            label="Opposite directions"
            help="With left and right held, what the first does when you let go of the second."
            options={[false, true]}
            value={handling.keepCharge}
            show={(keeps) => (keeps ? 'Slides on' : 'Waits again')}
            onChange={(keepCharge) => change({ keepCharge })}
          />
          {toggle(
            'turnOnSpawn',
            'Turn on spawn (IRS)',
            'A turn button that is down as a piece enters turns it.',
          )}
          {toggle('holdOnSpawn', 'Hold on spawn (IHS)', 'The hold button, down as a piece enters, swaps it.')}
          <Toggle
            label="D-pad diagonal filter"
            help="Brushing up while you press left or right does nothing."
            value={diagonalFilter}
            onChange={(on) => settings.changeProfile(id, { diagonalFilter: on })}
          />
          {time(
            'dropGuard',
            'Off',
            'Drop guard',
            'Hard drop is ignored this long after a piece locks by itself.',
          )}
        </div>
        <aside class="pane">
          <TestWell profile={profile} trying={trying} stop={() => setTrying(false)} />
        </aside>
      </div>
    </Screen>
  );
}
