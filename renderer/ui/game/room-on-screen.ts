// The network room that the open lobby or match is in. Whatever takes their place leaves it.
import { t } from '../../../shared/messages/translate';
import type { RoomSession } from '../../play/lobby-controller';
import type { Router } from '../router';

function roomOnScreen({ stack, gameRoute }: Router): RoomSession | null {
  const control = gameRoute?.lobby ?? stack.find((route) => route.screen === 'lobby')?.control;
  return control?.session.value ?? null;
}

/** Says goodbye, without which the others would wait for this machine to come back. */
export const leaveRoomOnScreen = (router: Router): void => roomOnScreen(router)?.close();

/** Calls `start`, after asking if the game that it starts would leave a room. */
export function confirmLeaveRoom(router: Router, start: () => void): void {
  const room = roomOnScreen(router);
  if (!room) start();
  else if (room.host)
    router.open({
      screen: 'confirm',
      title: t('Close the room?'),
      text: t('Playing this closes the room, and everyone on other computers loses their seat.'),
      action: t('Close it'),
      done: start,
    });
  else
    router.open({
      screen: 'confirm',
      title: t('Leave the room?'),
      text: t('Playing this leaves the room. To come back, you will need its code.'),
      action: t('Leave'),
      done: start,
    });
}
