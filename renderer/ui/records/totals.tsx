import type { VNode } from 'preact';
import type { Tally } from '../../../shared/engine/tally';
import { formatNumber, formatSeconds } from '../format';
import { useServices } from '../services';
import { type Figure, Figures } from '../widgets/stat-list';
import type { PageProps } from './tab-props';

export function Totals({ player, filter }: PageProps): VNode {
  const library = useServices().library.value;
  const games = library.games.filter((game) => player === null || game.profile === player);
  const duels = library.duels.filter(
    ({ players }) => player === null || players.some(({ profile }) => profile === player),
  );
  const sum = (key: keyof Tally): string =>
    formatNumber(games.reduce((all, { tally }) => all + tally[key], 0));
  const most = (key: keyof Tally): number => games.reduce((all, { tally }) => Math.max(all, tally[key]), 0);
  const figures: Figure[] = [
    ['Solo games', formatNumber(games.length)],
    ['Time in them', formatSeconds(games.reduce((all, { time }) => all + time, 0))],
    ['Points', sum('score')],
    ['Versus matches', formatNumber(duels.length)],
    ['Pieces', sum('pieces')],
    ['Lines', sum('lines')],
    ['Quads', sum('quads')],
    ['Spins', sum('spins')],
    ['All clears', sum('allClears')],
    ['Best combo', most('longestCombo')],
    ['Longest chain', most('longestChain')],
  ];
  return (
    <>
      <div class="over-table">
        <div class="menu">{filter}</div>
      </div>
      <Figures figures={figures} />
    </>
  );
}
