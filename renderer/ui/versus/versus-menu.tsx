import type { VNode } from 'preact';
import { useServices } from '../services';
import { IllustratedMenu } from '../widgets/illustrated-menu';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

export function Versus(): VNode {
  const { router } = useServices();
  return (
    <Screen title="Versus">
      <p class="explanation">
        Big clears send garbage to the other well. The last one standing takes the round.
      </p>
      <IllustratedMenu picture="versus">
        <Item
          label="Against the CPU"
          help="Ten levels, from gentle to fierce."
          onClick={() => router.open({ screen: 'cpu' })}
        />
        <Item
          label="Two players"
          help="Two pads, a pad and the keyboard, or one keyboard shared."
          onClick={() => router.open({ screen: 'lobby' })}
        />
      </IllustratedMenu>
    </Screen>
  );
}
