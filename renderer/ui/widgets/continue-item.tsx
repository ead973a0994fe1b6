import type { VNode } from 'preact';
import type { Replay } from '../../../shared/stored/replay';
import { withPresentNames } from '../../play/present-names';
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
  if (!game) return null;
  const named = withPresentNames(services, game);
  return (
    <Item label={label} note={describeSavedGame(named)} onClick={() => openSavedGame(services, named)} />
  );
}
