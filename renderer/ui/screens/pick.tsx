import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import type { PickRequest } from '../routes';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

export function PickDialog({ title, text, options, dismiss = t('Cancel') }: PickRequest): VNode {
  const { router } = useServices();
  const choose = (act: () => void) => (): void => {
    router.close();
    act();
  };
  return (
    <Screen title={title}>
      {text && <p class="explanation">{text}</p>}
      <div class="menu scrolls">
        {options.map(({ label, help, act }, index) => (
          <Item key={index} label={label} help={help} onClick={choose(act)} />
        ))}
        <Item label={dismiss} onClick={() => router.close()} />
      </div>
    </Screen>
  );
}
