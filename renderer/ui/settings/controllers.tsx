import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../shared/messages/translate';
import { ALWAYS_PAUSE } from '../../../shared/stored/bindings';
import { DEAD_ZONES, type Profile } from '../../../shared/stored/profiles';
import { rumble, SAMPLE_PULSE } from '../../feedback/rumble';
import { isMapped, type Pad } from '../../input/devices';
import { useListener } from '../route-context';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { NumberStepper, Toggle } from '../widgets/stepper';
import { PadTester } from './pad-tester';
import { usePlayer } from './player-settings';

function Advice(): VNode {
  return (
    <section class="live-pad advice">
      <p class="name">{t('No pad found')}</p>
      <ul>
        <li>{t('Press any button. A pad stays hidden until then.')}</li>
        <li>{t('If Steam is running, quit it, or turn Steam Input off for this game. It can hide pads.')}</li>
        <li>{t('Try a cable, or pair the pad again.')}</li>
        <li>{t('If the pad has modes, choose XInput.')}</li>
        <li>
          {t(
            'On Linux, Switch pads need the udev rule that comes with the game, or the steam-devices package.',
          )}
        </li>
      </ul>
    </section>
  );
}

function PadOptions({ profile }: { readonly profile: Profile }): VNode {
  const { settings, input } = useServices();
  const setRumble = (on: boolean): void => {
    settings.changeProfile(profile.id, { rumble: on });
    if (on && input.device.kind === 'pad') rumble(input.device.slot, SAMPLE_PULSE);
  };
  return (
    <>
      <NumberStepper
        label={t('Dead zone')}
        help={t('How far a stick or trigger must move before it counts.')}
        value={profile.deadZone}
        {...DEAD_ZONES}
        show={(percent) => t('{percent}%', { percent })}
        onChange={(deadZone) => settings.changeProfile(profile.id, { deadZone })}
      />
      <Toggle
        label={t('Rumble')}
        help={t('Feel drops, clears and garbage.')}
        value={profile.rumble}
        onChange={setRumble}
      />
    </>
  );
}

export function Controllers({ player }: ScreenProps['controllers']): VNode {
  const { settings, router, input } = useServices();
  const profile = usePlayer(player);
  const pads = input.pads;
  const [testing, setTesting] = useState(false);
  // Unlike `input.device`, this may be a pad that is not set up.
  const [lastPressed, setLastPressed] = useState(input.device);
  const inHand = pads.find((pad) => pad === lastPressed) ?? pads[0];
  useListener(({ device, pressed }) => {
    if (device.kind === 'pad' && pressed.length > 0) setLastPressed(device);
    if (!testing || !isMapped(device)) return false;
    if (pressed.some((control) => ALWAYS_PAUSE.includes(control))) setTesting(false);
    return true;
  });
  const forget = ({ model }: Pad): void => {
    settings.change({
      pads: Object.fromEntries(Object.entries(settings.value.pads).filter(([key]) => key !== model)),
    });
    input.applyLayouts();
  };
  return (
    <Screen
      title={t('Controllers')}
      subtitle={profile?.name}
      busy={testing && t('Press Start or Esc to stop testing')}
    >
      <div class={`columns ${testing ? 'trying' : ''}`}>
        <div class="menu scrolls">
          <Item
            label={t('Test buttons')}
            help={t('Press anything on a pad, and watch it light up.')}
            onClick={() => setTesting(!testing)}
          />
          {profile && <PadOptions profile={profile} />}
          {pads.map((pad) => (
            <div key={pad.slot} class="menu">
              <Item
                label={t('Set up')}
                note={pad.name}
                help={t('Show the game where each button is on this pad.')}
                onClick={() => router.open({ screen: 'wizard', pad })}
              />
              {settings.value.pads[pad.model] && (
                <Item
                  label={t('Forget set-up')}
                  note={pad.name}
                  help={t('Go back to this pad’s usual layout.')}
                  onClick={() => forget(pad)}
                />
              )}
            </div>
          ))}
        </div>
        <aside class="pane">{inHand ? <PadTester key={inHand.slot} pad={inHand} /> : <Advice />}</aside>
      </div>
    </Screen>
  );
}
