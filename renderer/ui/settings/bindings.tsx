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
import { profileOf } from '../../../shared/stored/settings';
import { at } from '../../../shared/util';
import { KEYBOARD, type Device } from '../../input/devices';
import { ACTION_NAMES } from '../action-names';
import { openDialog, useApp, type App } from '../app';
import { changeProfile } from '../players';
import { askToConfirm } from '../screens/confirm';
import { Prompt } from '../widgets/button-prompt';
import { Glyphs } from '../widgets/control-glyph';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { Chooser } from '../widgets/stepper';
import { BindDialog, type Scheme } from './bind-dialog';

function schemesOf({ devices }: App): Scheme[] {
  const whole = (device: Device): Scheme => ({ model: device.model, name: device.name, device });
  const pads = new Map(devices.pads().flatMap((pad) => (pad.layout ? [[pad.model, whole(pad)]] : [])));
  const halves = KEYBOARD_HALVES.map((model, seat) => ({
    model,
    name: `Shared keyboard, ${seat === 0 ? 'left' : 'right'}`,
    device: KEYBOARD,
  }));
  return [whole(KEYBOARD), ...pads.values(), ...halves];
}

export function BindingSettings(): VNode {
  const app = useApp();
  const [model, setModel] = useState(app.device.model);
  const [focused, setFocused] = useState<Action | null>(null);
  const schemes = schemesOf(app);
  const scheme = schemes.find((each) => each.model === model) ?? at(schemes, 0);
  const profile = profileOf(app.settings);
  const bindings = bindingsOf(profile, scheme.model);
  const save = (changed: Partial<Bindings>): void =>
    changeProfile(app, profile.id, { bindings: { ...profile.bindings, [scheme.model]: changed } });
  const clear = (action: Action): void =>
    save({ ...bindings, [action]: bindings[action].filter((control) => ALWAYS_PAUSE.includes(control)) });
  const reset = (): void =>
    askToConfirm(app, {
      title: 'Reset these buttons?',
      text: `${scheme.name} goes back to the standard buttons for ${profile.name}.`,
      action: 'Reset',
      done: () => save({}),
    });

  return (
    <Screen
      name="buttons"
      title="Buttons"
      whose={profile.name}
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
              onClick={() =>
                openDialog(app, () => (
                  <BindDialog scheme={scheme} bindings={bindings} action={action} save={save} />
                ))
              }
            />
          </div>
        ))}
        <Item label="Reset" onClick={reset} />
      </div>
    </Screen>
  );
}
