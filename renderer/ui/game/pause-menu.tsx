import type { VNode } from 'preact';
import { isPractice } from '../../../shared/engine/goals';
import { MS } from '../../../shared/time';
import { endGame, profileAt } from '../../play/game-controller';
import { RETRY_CONFIRM_MS } from '../../play/replace-game';
import { claimSeat, emptySeats } from '../../play/seating';
import { PracticeMenu } from '../practice/practice-menu';
import { useListener } from '../route-context';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { playGame, resumeGame } from './show-game';

export function PauseMenu({ game }: ScreenProps['paused']): VNode {
  const services = useServices();
  const { input } = services;
  const empty = emptySeats(game.config, input.pads);
  const carryOn = (): void => resumeGame(services);
  useListener((change) => {
    const claimed = claimSeat(game.config, input.pads, change);
    if (claimed) game.pauseReason.value = null;
    return claimed;
  });
  return (
    <Screen title="Paused" back={{ label: 'Resume', act: carryOn }}>
      {game.pauseReason.value && <p class="reason">{game.pauseReason.value}</p>}
      {empty.map((seat) => (
        <p key={seat} class="explanation claim">
          <bdi>{profileAt(game, seat).name}</bdi>: press {seat === 0 ? 'left' : 'right'} on your pad or
          keyboard to take your side.
        </p>
      ))}
      <div class="menu scrolls">
        <Item label="Resume" note={empty.length > 0 && 'Waiting'} command="start" onClick={carryOn} />
        {isPractice(game.config.mode) ? <PracticeMenu game={game} /> : <GameMenu game={game} />}
        <Item label="Title" note="Continue later" onClick={() => services.router.reset()} />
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
  const end = (): void =>
    game.match.time < RETRY_CONFIRM_MS * MS ? done() : router.open({ screen: 'confirm', ...question });
  return (
    <>
      <Item label={solo ? 'Retry' : 'Restart match'} onClick={() => playGame(services, game.config)} />
      <Item label="Settings" onClick={() => router.open({ screen: 'settings' })} />
      <Item label={solo ? 'End game' : 'End match'} onClick={end} />
    </>
  );
}
