import type { VNode } from 'preact';
import { profileOf } from '../../../shared/stored/settings';
import { changeSettings, useApp } from '../app';
import { addProfile, changeProfile } from '../players';
import { askToConfirm } from '../screens/confirm';
import { askName } from '../screens/name-entry';
import { Illustrated } from '../widgets/illustrated-menu';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { Chooser } from '../widgets/stepper';

export function Profiles(): VNode {
  const app = useApp();
  const { profiles } = app.settings;
  const profile = profileOf(app.settings);
  const others = profiles.filter((other) => other !== profile);
  const rename = (): void =>
    askName(app, {
      title: 'Name',
      name: profile.name,
      taken: others,
      done: (name) => changeProfile(app, profile.id, { name }),
    });
  const create = (): void =>
    askName(app, {
      title: 'New player',
      name: '',
      taken: profiles,
      done: (name) => changeSettings(app, { profile: addProfile(app, name).id }),
    });
  const remove = (): void =>
    askToConfirm(app, {
      title: 'Delete this player?',
      text: `${profile.name}’s handling and buttons will be gone. Their scores stay in Records.`,
      action: 'Delete',
      done: () => changeSettings(app, { profiles: others }),
    });
  return (
    <Screen name="profiles" title="Players">
      <Illustrated picture="players">
        <Chooser
          label="Playing as"
          help="Solo games and the other settings use this player."
          options={profiles}
          value={profile}
          show={({ name }) => name}
          onChange={({ id }) => changeSettings(app, { profile: id })}
        />
        <Item label="Rename" help="New scores are saved under this name." onClick={rename} />
        <Item label="New player" help="Starts with the standard handling and buttons." onClick={create} />
        {others.length > 0 && (
          <Item label="Delete" help="Removes this player, but not their scores." onClick={remove} />
        )}
      </Illustrated>
    </Screen>
  );
}
