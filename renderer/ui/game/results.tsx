import type { VNode } from 'preact';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { VersusResults } from '../versus/versus-results';
import { playGame } from './show-game';
import { SoloResults } from './solo-results';

export function Results({ game, replay }: ScreenProps['results']): VNode {
  const services = useServices();
  const View = replay.players.length === 1 ? SoloResults : VersusResults;
  return <View replay={replay} again={() => playGame(services, game.config)} />;
}
