import type { VNode } from 'preact';
import type { Replay } from '../../../shared/stored/replay';
import { describeSavedGame } from '../format';
import { openSavedGame } from '../game/show-game';
import { useServices } from '../services';
import { Item } from './menu-item';

interface Props {
  readonly game: Replay | undefined;
  readonly label?: string;
}

/** A menu item that opens an unfinished game, if there is one. */
export function ContinueItem({ game, label = 'Continue' }: Props): VNode | null {
  const services = useServices();
  return game ? (
    <Item label={label} note={describeSavedGame(game)} onClick={() => openSavedGame(services, game)} />
  ) : null;
}
