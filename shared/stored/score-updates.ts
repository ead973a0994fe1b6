// What a finished game adds to the scores. The page and the main process both update their copies with this.
import type { Setup } from '../engine/setup';
import { fullTally } from '../engine/tally';
import { at } from '../util';
import type { Replay } from './replay';
import { tableOf } from './score-tables';
import type { Scores, SoloResult, UnrankedReplay } from './scores';
import type { VersusResult } from './versus-results';

export const titleOf = ({ mode, rules }: Setup): string => `${mode.name} · ${rules.name}`;

export function soloResultOf(
  { id, date, players, seedChosen, setup, outcome }: Replay,
  verified: boolean,
): SoloResult {
  const { rules, mode, seed } = setup;
  const { level, finished, tally } = at(outcome.seats, 0);
  return {
    id,
    date,
    name: at(players, 0).name,
    ...tableOf(mode, rules),
    rulesName: rules.name,
    seed,
    seedChosen,
    startLevel: mode.startLevel,
    level,
    time: outcome.time,
    finished,
    tally: fullTally(tally),
    verified,
  };
}

const versusResultOf = ({ id, date, players, setup, outcome }: Replay): VersusResult => ({
  id,
  date,
  rulesName: setup.rules.name,
  players: players.map(({ profile, name }, seat) => ({ profile, name, wins: at(outcome.seats, seat).wins })),
});

export const unrankedReplayOf = ({ id, date, players, setup, outcome }: Replay): UnrankedReplay => ({
  id,
  date,
  imported: false,
  title: titleOf(setup),
  names: players.map(({ name }) => name),
  time: outcome.time,
});

export const withItem = <T extends { readonly id: string }>(items: readonly T[], item: T): T[] => [
  ...items.filter(({ id }) => id !== item.id),
  item,
];

export function withResult<S extends Scores>(scores: S, replay: Replay, verified: boolean): S {
  const { ranked, players, outcome } = replay;
  if (ranked && players.length === 1)
    return { ...scores, games: withItem(scores.games, soloResultOf(replay, verified)) };
  if (ranked && outcome.over) return { ...scores, duels: withItem(scores.duels, versusResultOf(replay)) };
  return { ...scores, extras: withItem(scores.extras, unrankedReplayOf(replay)) };
}

export const withName = <S extends Scores>(scores: S, id: string, name: string): S => ({
  ...scores,
  games: scores.games.map((game) => (game.id === id ? { ...game, name } : game)),
});

export const withStar = <S extends Scores>(scores: S, id: string, starred: boolean): S => ({
  ...scores,
  starred: [...scores.starred.filter((other) => other !== id), ...(starred ? [id] : [])],
});
