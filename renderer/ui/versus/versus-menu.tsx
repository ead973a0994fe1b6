import type { VNode } from 'preact';
import { open, useApp } from '../app';
import { Illustrated } from '../widgets/illustrated-menu';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { CpuSetup } from './cpu-setup';
import { Lobby } from './lobby';

export function Versus(): VNode {
  const app = useApp();
  return (
    <Screen name="versus" title="Versus">
      <p class="explanation">
        Big clears send garbage to the other well. The last one standing takes the round.
      </p>
      <Illustrated picture="versus">
        <Item
          label="Against the CPU"
          help="Ten levels, from gentle to fierce."
          onClick={() => open(app, () => <CpuSetup />)}
        />
        <Item
          label="Two players"
          help="Two pads, a pad and the keyboard, or one keyboard shared."
          onClick={() => open(app, () => <Lobby />)}
        />
      </Illustrated>
    </Screen>
  );
}
