import type { VNode } from 'preact';
import { MS } from '../../../shared/time';
import { giveUp } from '../../play/game-controller';
import { claimSeat, emptySeats } from '../../play/seating';
import { backToTitle, open, useApp } from '../app';
import { useListener } from '../layer';
import { askToConfirm } from '../screens/confirm';
import { Settings } from '../settings/settings';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { LONG_IN_PLAY_MS } from './autosave';
import type { Run } from './plan';

export function Pause({ run }: { readonly run: Run }): VNode {
  const app = useApp();
  const { session, plan, carryOn } = run;
  const { seating } = plan;
  const empty = seating ? emptySeats(seating, app.devices) : [];
  useListener((change) => {
    if (!seating || !claimSeat(seating, app.devices, change)) return false;
    session.reason = null;
    app.redraw();
    return true;
  });
  return (
    <Screen name="paused" title="Paused" dialog back={{ label: 'Resume', act: carryOn }}>
      {session.reason && <p class="reason">{session.reason}</p>}
      {empty.map((seat) => (
        <p key={seat} class="explanation claim">
          <bdi>{plan.players[seat]?.profile().name}</bdi>: press {seat === 0 ? 'left' : 'right'} on your pad
          or keyboard to take your side.
        </p>
      ))}
      <div class="menu scrolls">
        <Item label="Resume" note={empty.length > 0 && 'Waiting'} command="start" onClick={carryOn} />
        {plan.menu(run)}
      </div>
    </Screen>
  );
}

/** The rest of the pause menu, for a game that is recorded. */
export function EndingItems({ run: { plan, session } }: { readonly run: Run }): VNode {
  const app = useApp();
  const solo = plan.players.length === 1;
  const done = (): void => giveUp(session);
  const question = {
    title: 'End it here?',
    text: 'It will go to Records as it stands, and cannot be continued.',
    action: 'End it',
    done,
  };
  const end = (): void => (session.match.time < LONG_IN_PLAY_MS * MS ? done() : askToConfirm(app, question));
  return (
    <>
      <Item label={solo ? 'Retry' : 'Restart match'} onClick={plan.again} />
      <Item label="Settings" onClick={() => open(app, () => <Settings />)} />
      <Item label={solo ? 'End game' : 'End match'} onClick={end} />
      <Item label="Title" note="Continue later" onClick={() => backToTitle(app)} />
    </>
  );
}
