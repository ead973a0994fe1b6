import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  ACTIONS,
  ALWAYS_PAUSE,
  KEYBOARD_HALVES,
  type Action,
  type Bindings,
} from '../../../shared/stored/bindings';
import { bindingsOf } from '../../../shared/stored/profiles';
import { at } from '../../../shared/util';
import { KEYBOARD, type Device, type Pad } from '../../input/devices';
import { ACTION_NAMES } from '../action-names';
import type { Scheme } from '../routes';
import { useServices } from '../services';
import { Prompt } from '../widgets/button-prompt';
import { Glyphs } from '../widgets/control-glyph';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { Chooser } from '../widgets/stepper';

function schemesOf(connected: readonly Pad[]): Scheme[] {
  const whole = (device: Device): Scheme => ({ model: device.model, name: device.name, device });
  const pads = new Map(connected.flatMap((pad) => (pad.layout ? [[pad.model, whole(pad)]] : [])));
  const halves = KEYBOARD_HALVES.map((model, seat) => ({
    model,
    name: `Shared keyboard, ${seat === 0 ? 'left' : 'right'}`,
    device: KEYBOARD,
  }));
  return [whole(KEYBOARD), ...pads.values(), ...halves];
}

export function BindingSettings(): VNode {
  const { settings, router, input } = useServices();
  const [model, setModel] = useState(input.device.model);
  const [focused, setFocused] = useState<Action | null>(null);
  const schemes = schemesOf(input.pads);
  const scheme = schemes.find((each) => each.model === model) ?? at(schemes, 0);
  const profile = settings.profile;
  const bindings = bindingsOf(profile, scheme.model);
  const save = (changed: Partial<Bindings>): void =>
    settings.changeProfile(profile.id, { bindings: { ...profile.bindings, [scheme.model]: changed } });
  const clear = (action: Action): void =>
    save({ ...bindings, [action]: bindings[action].filter((control) => ALWAYS_PAUSE.includes(control)) });
  const reset = (): void =>
    router.open({
      screen: 'confirm',
      title: 'Reset these buttons?',
      text: `${scheme.name} goes back to the standard buttons for ${profile.name}.`,
      action: 'Reset',
      done: () => save({}),
    });

  return (
    <Screen
      title="Buttons"
      subtitle={profile.name}
      prompts={focused && <Prompt command="extra" label="Clear" onClick={() => clear(focused)} />}
    >
      <div class="menu scrolls">
        <Chooser
          label="Device"
          help="Each model of pad has its own buttons. The menus’ never change."
          options={schemes}
          value={scheme}
          show={({ name }) => name}
          onChange={(chosen) => setModel(chosen.model)}
        />
        {ACTIONS.map((action) => (
          <div
            key={action}
            class="menu"
            onFocusIn={() => setFocused(action)}
            onFocusOut={() => setFocused(null)}
          >
            <Item
              label={ACTION_NAMES[action]}
              note={<Glyphs device={scheme.device} controls={bindings[action]} />}
              onClick={() => router.open({ screen: 'capture', scheme, bindings, action, save })}
            />
          </div>
        ))}
        <Item label="Reset" onClick={reset} />
      </div>
    </Screen>
  );
}
