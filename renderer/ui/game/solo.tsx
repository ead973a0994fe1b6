import { OFFERS } from '../../../shared/content/rulesets';
import { createMatch } from '../../../shared/engine/match';
import type { Mode } from '../../../shared/engine/setup';
import type { Launch } from '../../../shared/ipc';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { resultOf, type Game } from '../../../shared/stored/scores';
import { call } from '../../bridge';
import { randomSeed } from '../../play/seed';
import { update, type App } from '../app';
import { resolveChoice } from '../choice';
import { soloPlayer } from '../players';
import { Results } from './results';
import { runGame } from './run';

/** With a null seed, each attempt draws its own. */
export function startSolo(app: App, rules: Ruleset, mode: Mode, seed: number | null): void {
  const player = soloPlayer(app);
  const match = createMatch({
    rules,
    mode,
    seed: seed ?? randomSeed(),
    seats: [{ handling: player.profile().handling, handicap: 0 }],
  });
  const again = (): void => startSolo(app, rules, mode, seed);
  runGame(app, {
    title: `${mode.name} · ${rules.name}`,
    match,
    log: [],
    players: [player],
    seating: null,
    again,
    ended() {
      const game: Game = {
        id: crypto.randomUUID(),
        date: new Date().toISOString(),
        name: player.profile().name,
        seedChosen: seed !== null,
        ...resultOf(match),
      };
      update(app, { games: [...(app.games ?? []), game] });
      void call('recordGame', game);
      return () => (
        <Results
          game={app.games?.find(({ id }) => id === game.id) ?? game}
          toppedOut={match.phase === 'over'}
          again={again}
        />
      );
    },
  });
}

export function launchGame(app: App, launch: Launch): void {
  const { offer, mode } = resolveChoice(
    { mode: launch.mode, rules: launch.rules, goals: {}, levels: {} },
    OFFERS,
  );
  startSolo(app, offer.rules, mode, launch.seed);
}
