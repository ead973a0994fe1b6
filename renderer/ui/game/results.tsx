import type { VNode } from 'preact';
import { DEFAULT_NAME } from '../../../shared/stored/names';
import type { Game } from '../../../shared/stored/scores';
import { profileOf } from '../../../shared/stored/settings';
import { figureOf, isRanked, isTimed, ranking } from '../../../shared/stored/tables';
import { call } from '../../bridge';
import { backToTitle, open, update, useApp, type App } from '../app';
import { formatFigure, formatNumber, formatRate, formatSeconds, tableName } from '../format';
import { changeProfile } from '../players';
import { askName } from '../screens/name-entry';
import { Records } from '../screens/records';
import { Figures, type Figure } from '../widgets/figures';
import { Item } from '../widgets/item';
import { Screen } from '../widgets/screen';

/** How a game stands against the others in its table, in plain words. */
function standing(game: Game, games: readonly Game[]): { readonly text: string; readonly best: boolean } {
  if (!isRanked(game)) return { text: 'Only a finished race is ranked', best: false };
  const table = ranking(games, game);
  const place = table.findIndex(({ id }) => id === game.id) + 1;
  const rival = table.find(({ id }) => id !== game.id);
  if (!rival) return { text: 'The first result in this table', best: true };
  const gap = Math.abs(figureOf(game) - figureOf(rival));
  const margin = isTimed(game) ? `${(gap / 1000).toFixed(3)} s` : formatNumber(gap);
  if (place === 1) return { text: `New best, by ${margin}`, best: true };
  return { text: `Number ${place} · ${gap === 0 ? 'level with' : `${margin} behind`} the best`, best: false };
}

function figuresOf(game: Game): Figure[] {
  const { tally } = game;
  return [
    isTimed(game) && isRanked(game)
      ? ['Score', formatNumber(tally.score)]
      : ['Time', formatSeconds(game.time)],
    ['Lines', formatNumber(tally.lines)],
    ['Level', game.level],
    ['Pieces a second', formatRate(game)],
    ['Singles', tally.singles],
    ['Doubles', tally.doubles],
    ['Triples', tally.triples],
    ['Quads', tally.quads],
    ['Spins', tally.spins],
    ['All clears', tally.allClears],
    ['Best combo', tally.longestCombo],
    ['Longest chain', tally.longestChain],
  ];
}

function rename(app: App, { id, name: old }: Game): void {
  askName(app, {
    title: 'Name for this score',
    name: old,
    done(name) {
      update(app, { games: app.games?.map((game) => (game.id === id ? { ...game, name } : game)) ?? null });
      // Someone who has never named themselves means this for next time too.
      const { id: player, name: own } = profileOf(app.settings);
      const free = app.settings.profiles.every((profile) => profile.name !== name);
      if (own === DEFAULT_NAME && free) changeProfile(app, player, { name });
      void call('renameGame', { id, name });
    },
  });
}

interface ResultsProps {
  readonly game: Game;
  readonly toppedOut: boolean;
  readonly again: () => void;
}

export function Results({ game, toppedOut, again }: ResultsProps): VNode {
  const app = useApp();
  const { text, best } = standing(game, app.games ?? []);
  const title = game.finished ? 'Finished' : toppedOut ? 'Game over' : 'Game ended';
  return (
    <Screen name="results" title={title} dialog back={{ label: 'Title', act: () => backToTitle(app) }}>
      <div class="summary">
        <p class="caption">{tableName(game, game.rulesName)}</p>
        <p class="headline">{isRanked(game) ? formatFigure(game) : 'Not finished'}</p>
        <p class={best ? 'standing best' : 'standing'}>{text}</p>
        <Figures figures={figuresOf(game)} />
      </div>
      <div class="menu">
        <Item label="Play again" onClick={again} />
        <Item label="Name" note={<bdi>{game.name}</bdi>} onClick={() => rename(app, game)} />
        <Item label="Records" onClick={() => open(app, () => <Records table={game} />)} />
        <Item label="Title" onClick={() => backToTitle(app)} />
      </div>
    </Screen>
  );
}
