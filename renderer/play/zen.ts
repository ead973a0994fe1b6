// A Zen game starts from its player's stored well, and stores the well as it goes. It has no replay, and no log is kept.
import type { RulesetOption } from '../../shared/content/rulesets';
import { zenMode } from '../../shared/content/zen-mode';
import { zenLines, zenWellAfter, zenWellOf } from '../../shared/stored/zen-wells';
import { MS } from '../../shared/time';
import { at } from '../../shared/util';
import type { Stores } from '../state/stores';
import { type GameConfig, personOf, soloConfig } from './game-config';
import type { GameController } from './game-controller';
import { subscribe } from './match-source';

/** Each save writes the whole score file. */
const SAVE_EVERY = 500 * MS;

/** A game taken over from someone's replay is not the player's own well, and is saved like any other. */
export const isZen = ({ mode, from }: GameConfig): boolean => mode.goal.kind === 'zen' && !from;

/** Call it once the scores have been read. */
export function zenConfig({ settings, library }: Stores, ruleset: RulesetOption): GameConfig {
  const { profile } = settings;
  const { zen } = library.value;
  const mode = zenMode(ruleset, profile.zenSpeed, zenLines(zen, profile.id));
  const { position } = zenWellOf(zen, profile.id, ruleset.rules);
  return { ...soloConfig(ruleset.rules, mode, personOf(profile), position), ranked: false };
}

export function keepZenWell({ library, bridge }: Stores, game: GameController): void {
  const { seats, rules } = game.config;
  const first = zenWellOf(library.value.zen, at(seats, 0).player.profile, rules);
  let savedAt = -SAVE_EVERY;
  let unsaved = false;

  const save = (): void => library.change({ kind: 'zen', well: zenWellAfter(first, game.match) });

  subscribe(game, {
    advanced(events) {
      unsaved ||= events.some(({ kind }) => kind === 'lock' || kind === 'hold');
      if (!unsaved || game.match.time - savedAt < SAVE_EVERY) return;
      unsaved = false;
      savedAt = game.match.time;
      game.log.length = 0;
      // The page's copy is left until the game stops, since updating the menus in play would cost frames.
      void bridge.call('changeScores', { kind: 'zen', well: zenWellAfter(first, game.match) });
    },
    stageChanged() {
      if (game.stage.value === 'paused') save();
    },
    closed: save,
  });
}
