import type { VNode } from 'preact';
import { isPractice } from '../../../shared/engine/goals';
import { KEYBOARD } from '../../input/devices';
import { endGame, profileAt } from '../../play/game-controller';
import { asksBeforeEnding } from '../../play/replace-game';
import { emptySeats, seatToShareKeyboard, shareKeyboard, sideOf } from '../../play/seating';
import { PracticeMenu } from '../practice/practice-menu';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { SettingsItem } from '../settings/settings-item';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { playGame, resumeGame } from './show-game';

export function PauseMenu({ game }: ScreenProps['paused']): VNode {
  const services = useServices();
  const { input } = services;
  const empty = emptySeats(game.config, input.pads);
  const carryOn = (): void => resumeGame(services);
  const share = (): void => {
    shareKeyboard(game.config, input.pads);
    game.pauseReason.value = null;
  };
  const canShare = seatToShareKeyboard(game.config, input.pads) !== undefined;
  const free = game.config.seating?.value.includes(KEYBOARD) ? 'your pad' : 'your pad or keyboard';
  return (
    <Screen title="Paused" back={{ label: 'Resume', act: carryOn }}>
      {game.pauseReason.value && <p class="reason">{game.pauseReason.value}</p>}
      {empty.map((seat) => (
        <p key={seat} class="explanation claim">
          <bdi>{profileAt(game, seat).name}</bdi>: press {sideOf(game.config, seat)} on {free} to take your
          side.
        </p>
      ))}
      <div class="menu scrolls">
        <Item label="Resume" note={empty.length > 0 && 'Waiting'} command="start" onClick={carryOn} />
        {isPractice(game.config.mode) ? <PracticeMenu game={game} /> : <GameMenu game={game} />}
        {canShare && <Item label="Share the keyboard" onClick={share} />}
        <Item label="Main menu" note="Continue later" onClick={() => services.router.reset()} />
      </div>
    </Screen>
  );
}

/** The items for a game that is recorded. */
function GameMenu({ game }: ScreenProps['paused']): VNode {
  const services = useServices();
  const { router } = services;
  const solo = game.config.seats.length === 1;
  const done = (): void => endGame(game);
  const question = {
    title: 'End it here?',
    text: 'It will go to Records as it stands, and cannot be continued.',
    action: 'End it',
    done,
  };
  const end = (): void => (asksBeforeEnding(game) ? router.open({ screen: 'confirm', ...question }) : done());
  return (
    <>
      <Item label={solo ? 'Retry' : 'Restart match'} onClick={() => playGame(services, game.config)} />
      <SettingsItem game={game} />
      <Item label={solo ? 'End game' : 'End match'} onClick={end} />
    </>
  );
}
