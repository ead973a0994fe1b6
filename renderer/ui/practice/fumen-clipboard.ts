// Positions to and from the clipboard. The fumen library loads only when it is first needed.
import { useEffect } from 'preact/hooks';
import type { Seat } from '../../../shared/engine/state';
import type { Ruleset } from '../../../shared/rules/ruleset';
import type { Settings } from '../../../shared/stored/settings';
import { at, messageOf } from '../../../shared/util';
import { personOf, practiceConfig, type GameConfig } from '../../play/game-config';
import { rulesetOptions } from '../../play/mode-choice';
import type { Stores } from '../../state/stores';
import { playGame } from '../game/show-game';
import { useActive } from '../route-context';
import { useServices, type Services } from '../services';

export async function pastePosition(services: Services, rules: Ruleset): Promise<void> {
  const { bridge, notices, settings, router } = services;
  const [text, { readFumen }] = await Promise.all([
    bridge.call('readClipboard', null),
    import('../../../shared/content/fumen'),
  ]);
  try {
    const game = router.gameRoute?.game;
    const player = game ? at(game.config.seats, 0).player : personOf(settings.profile);
    playGame(services, practiceConfig(rules, player, readFumen(text, rules)));
  } catch (error) {
    notices.toast('fumen', messageOf(error));
  }
}

export async function copyPosition({ bridge, notices }: Stores, seat: Seat, rules: Ruleset): Promise<void> {
  const { writeFumen } = await import('../../../shared/content/fumen');
  try {
    await bridge.call('writeClipboard', writeFumen(seat, rules));
    notices.toast('fumen', 'This position is copied, as a fumen.');
  } catch (error) {
    notices.toast('fumen', messageOf(error));
  }
}

/** A game's rules as they were chosen, before a tall position made its well taller. */
export const chosenRules = (settings: Settings, { rules }: GameConfig): Ruleset =>
  rulesetOptions(settings).find((option) => option.rules.id === rules.id)?.rules ?? rules;

/** Ctrl+V or Cmd+V pastes a position while the caller's route is on top. */
export function usePasteKey(rules: Ruleset): void {
  const services = useServices();
  const active = useActive();
  useEffect(() => {
    const onKey = ({ code, key, ctrlKey, metaKey, repeat }: KeyboardEvent): void => {
      if ((ctrlKey || metaKey) && (key === 'v' || code === 'KeyV') && !repeat)
        void pastePosition(services, rules);
    };
    if (active) addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [active, rules]);
}
