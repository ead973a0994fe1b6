import type { VNode } from 'preact';
import { at } from '../../../shared/util';
import { redo, undo, type GameController } from '../../play/game-controller';
import { playGame } from '../game/show-game';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';
import { chosenRules, copyPosition, pastePosition, usePasteKey } from './fumen-clipboard';
import { PracticeOptions } from './practice-options';

/** Practice's items in the pause menu. Undo and redo are here too, for pads without triggers. */
export function PracticeMenu({ game }: { readonly game: GameController }): VNode {
  const services = useServices();
  const { router, settings } = services;
  const rules = chosenRules(settings.value, game.config);
  const returnTo = router.gameRoute?.returnTo;
  usePasteKey(rules);
  return (
    <>
      <Item label="Undo" onClick={() => undo(game)} />
      <Item label="Redo" onClick={() => redo(game)} />
      <PracticeOptions />
      <Item
        label="Copy position"
        onClick={() => void copyPosition(services, at(game.match.seats, 0), rules)}
      />
      <Item label="Paste position" onClick={() => void pastePosition(services, rules)} />
      <Item label="Start over" onClick={() => playGame(services, game.config)} />
      <Item label="Settings" onClick={() => router.open({ screen: 'settings' })} />
      {returnTo && <Item label="Back to review" onClick={() => router.reset(...returnTo)} />}
    </>
  );
}
