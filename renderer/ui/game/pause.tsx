import type { VNode } from 'preact';
import { giveUp } from '../../play/session';
import { open, useApp } from '../app';
import { Settings } from '../screens/settings';
import { Item } from '../widgets/item';
import { Screen } from '../widgets/screen';
import type { Run } from './run';

export function Pause({ run }: { readonly run: Run }): VNode {
  const app = useApp();
  const { session, plan, carryOn } = run;
  return (
    <Screen name="paused" title="Paused" dialog back={{ label: 'Resume', act: carryOn }}>
      {session.reason && <p class="reason">{session.reason}</p>}
      <div class="menu">
        <Item label="Resume" command="start" onClick={carryOn} />
        <Item label="Retry" onClick={plan.again} />
        <Item label="Settings" onClick={() => open(app, () => <Settings />)} />
        <Item label="End game" onClick={() => giveUp(session)} />
      </div>
    </Screen>
  );
}
