import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import type { Question } from '../routes';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

export function Confirm({ title, text, action, done, other }: Question): VNode {
  const { router } = useServices();
  const answer = (act: () => void) => (): void => {
    router.close();
    act();
  };
  return (
    <Screen title={title}>
      <p class="explanation">{text}</p>
      <div class="menu">
        <Item label={t('Cancel')} onClick={() => router.close()} />
        <Item label={action} onClick={answer(done)} />
        {other && <Item label={other.action} onClick={answer(other.done)} />}
      </div>
    </Screen>
  );
}
