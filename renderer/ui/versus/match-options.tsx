// What every match has, whoever plays it.
import type { VNode } from 'preact';
import { ROUNDS, versusMode } from '../../../shared/content/versus';
import { maxStartingRows } from '../../../shared/engine/garbage';
import type { VersusChoice } from '../../../shared/stored/settings';
import type { Seating } from '../../play/seating';
import { changeSettings, useApp, type App } from '../app';
import { plural } from '../format';
import { startGame } from '../game/start-game';
import { rulesetByKey } from '../mode-choice';
import type { Player } from '../players';
import { RulesChooser } from '../setup/rules-chooser';
import { Chooser, NumberStepper } from '../widgets/stepper';

export const chooseVersus = (app: App, change: Partial<VersusChoice>): void =>
  changeSettings(app, { versus: { ...app.settings.versus, ...change } });

export function startVersus(app: App, players: readonly Player[], seating: Seating | null): void {
  const { versus } = app.settings;
  const { rules } = rulesetByKey(app.settings, versus.rules);
  const handicaps = players.map(({ profile }) => versus.handicaps[profile().id] ?? 0);
  startGame(app, {
    rules,
    mode: versusMode(rules, versus.rounds),
    seed: null,
    ranked: true,
    players,
    handicaps,
    seating,
  });
}

export function MatchOptions(): VNode {
  const app = useApp();
  const { versus } = app.settings;
  return (
    <>
      <RulesChooser
        value={rulesetByKey(app.settings, versus.rules)}
        onChange={(rules) => chooseVersus(app, { rules })}
      />
      <Chooser
        label="Rounds"
        help="The first to win this many takes the match."
        options={ROUNDS}
        value={versus.rounds}
        show={(rounds) => `First to ${rounds}`}
        onChange={(rounds) => chooseVersus(app, { rounds })}
      />
    </>
  );
}

/** `profile` is an id. */
export function Handicap({ label, profile }: { readonly label: string; readonly profile: string }): VNode {
  const app = useApp();
  const { rules, handicaps } = app.settings.versus;
  const most = maxStartingRows(rulesetByKey(app.settings, rules).rules.height);
  return (
    <NumberStepper
      label={label}
      help="Rows of garbage to start each round with."
      value={Math.min(handicaps[profile] ?? 0, most)}
      min={0}
      max={most}
      show={(rows) => (rows === 0 ? 'None' : plural(rows, 'row'))}
      onChange={(rows) => chooseVersus(app, { handicaps: { ...handicaps, [profile]: rows } })}
    />
  );
}
