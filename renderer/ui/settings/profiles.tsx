import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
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
      title: t('Name'),
      name: profile.name,
      taken: others,
      done: (name) => settings.changeProfile(profile.id, { name }),
    });
  const create = (): void =>
    router.open({
      screen: 'name-entry',
      title: t('New player'),
      name: '',
      taken: profiles,
      done: (name) => settings.change({ profile: settings.addProfile(name).id }),
    });
  const remove = (): void =>
    router.open({
      screen: 'confirm',
      title: t('Delete this player?'),
      text: t(
        '{name}’s handling and buttons will be gone. Their scores stay in Records, and an unfinished game stays theirs.',
        { name: profile.name },
      ),
      action: t('Delete'),
      done: () => settings.change({ profiles: others, profile: at(others, 0).id }),
    });
  return (
    <Screen title={t('Players')}>
      <IllustratedMenu picture="players">
        <Chooser
          label={t('Playing as')}
          help={t('Who plays the next game that you start.')}
          options={profiles}
          value={profile}
          show={({ name }) => name}
          onChange={({ id }) => settings.change({ profile: id })}
        />
        <Item
          label={t('Rename')}
          help={t('Their scores in Records take the new name too.')}
          onClick={rename}
        />
        <Item
          label={t('New player')}
          help={t('Starts with the standard handling and buttons.')}
          onClick={create}
        />
        {others.length > 0 && (
          <Item label={t('Delete')} help={t('Removes this player, but not their scores.')} onClick={remove} />
        )}
      </IllustratedMenu>
    </Screen>
  );
}
