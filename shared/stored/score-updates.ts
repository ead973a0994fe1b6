// What a finished game adds to the scores. The page and the main process both keep theirs up to date with this.
import type { Setup } from '../engine/setup';
import { at } from '../util';
import type { Duel } from './versus-results';
import type { Replay } from './replay';
import type { Extra, Game, Scores } from './scores';
import { tableOf } from './score-tables';

export const titleOf = ({ mode, rules }: Setup): string => `${mode.name} · ${rules.name}`;

export function gameOf({ id, date, players, seedChosen, setup, outcome }: Replay, verified: boolean): Game {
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
    tally,
    verified,
  };
}

const duelOf = ({ id, date, players, setup, outcome }: Replay): Duel => ({
  id,
  date,
  rulesName: setup.rules.name,
  players: players.map(({ profile, name }, seat) => ({ profile, name, wins: at(outcome.seats, seat).wins })),
});

export const extraOf = ({ id, date, players, setup, outcome }: Replay): Extra => ({
  id,
  date,
  imported: false,
  title: titleOf(setup),
  names: players.map(({ name }) => name),
  time: outcome.time,
});

export const adding = <T extends { readonly id: string }>(items: readonly T[], item: T): T[] => [
  ...items.filter(({ id }) => id !== item.id),
  item,
];

export function withEntry<S extends Scores>(scores: S, replay: Replay, verified: boolean): S {
  const { ranked, players, outcome } = replay;
  if (ranked && players.length === 1)
    return { ...scores, games: adding(scores.games, gameOf(replay, verified)) };
  if (ranked && outcome.over) return { ...scores, duels: adding(scores.duels, duelOf(replay)) };
  return { ...scores, extras: adding(scores.extras, extraOf(replay)) };
}

export const withName = <S extends Scores>(scores: S, id: string, name: string): S => ({
  ...scores,
  games: scores.games.map((game) => (game.id === id ? { ...game, name } : game)),
});

export const withStar = <S extends Scores>(scores: S, id: string, starred: boolean): S => ({
  ...scores,
  starred: [...scores.starred.filter((other) => other !== id), ...(starred ? [id] : [])],
});
