// Whose settings a screen shows.
import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import type { Profile } from '../../../shared/stored/profiles';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

/** With no id, the player who plays solo. Undefined for a game's player who has been deleted. */
export function usePlayer(id: string | undefined): Profile | undefined {
  const { settings } = useServices();
  return id === undefined ? settings.profile : settings.value.profiles.find((each) => each.id === id);
}

export function DeletedPlayer({ title }: { readonly title: string }): VNode {
  const { router } = useServices();
  return (
    <Screen title={title}>
      <p class="explanation">
        {t('This player has been deleted. They can finish the game, but their settings cannot be changed.')}
      </p>
      <div class="menu">
        <Item label={t('Back')} onClick={() => router.close()} />
      </div>
    </Screen>
  );
}
