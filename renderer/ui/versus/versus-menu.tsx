import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import { useServices } from '../services';
import { IllustratedMenu } from '../widgets/illustrated-menu';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

export function Versus(): VNode {
  const { router } = useServices();
  return (
    <Screen title={t('Versus')}>
      <p class="explanation">
        {t('Big clears send garbage to the other well. The last one standing takes the round.')}
      </p>
      <IllustratedMenu picture="versus">
        <Item
          label={t('Against the CPU')}
          help={t('Ten levels, from gentle to fierce.')}
          onClick={() => router.open({ screen: 'cpu' })}
        />
        <Item
          label={t('Two players')}
          help={t('Two pads, a pad and the keyboard, or one keyboard shared.')}
          onClick={() => router.open({ screen: 'lobby' })}
        />
      </IllustratedMenu>
    </Screen>
  );
}
