import type { VNode } from 'preact';
import { at } from '../../../shared/util';
import { useServices } from '../services';
import { IllustratedMenu } from '../widgets/illustrated-menu';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { Chooser } from '../widgets/stepper';

export function Profiles(): VNode {
  const { settings, router } = useServices();
  const { profiles } = settings.value;
  const profile = settings.profile;
  const others = profiles.filter((other) => other !== profile);
  const rename = (): void =>
    router.open({
      screen: 'name-entry',
      title: 'Name',
      name: profile.name,
      taken: others,
      done: (name) => settings.changeProfile(profile.id, { name }),
    });
  const create = (): void =>
    router.open({
      screen: 'name-entry',
      title: 'New player',
      name: '',
      taken: profiles,
      done: (name) => settings.change({ profile: settings.addProfile(name).id }),
    });
  const remove = (): void =>
    router.open({
      screen: 'confirm',
      title: 'Delete this player?',
      text: `${profile.name}’s handling and buttons will be gone. Their scores stay in Records, and an unfinished game stays theirs.`,
      action: 'Delete',
      done: () => settings.change({ profiles: others, profile: at(others, 0).id }),
    });
  return (
    <Screen title="Players">
      <IllustratedMenu picture="players">
        <Chooser
          label="Playing as"
          help="New games use this player. A game that has begun keeps its own."
          options={profiles}
          value={profile}
          show={({ name }) => name}
          onChange={({ id }) => settings.change({ profile: id })}
        />
        <Item label="Rename" help="Their scores in Records take the new name too." onClick={rename} />
        <Item label="New player" help="Starts with the standard handling and buttons." onClick={create} />
        {others.length > 0 && (
          <Item label="Delete" help="Removes this player, but not their scores." onClick={remove} />
        )}
      </IllustratedMenu>
    </Screen>
  );
}
