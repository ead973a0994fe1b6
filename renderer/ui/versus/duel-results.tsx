import type { VNode } from 'preact';
import type { Match, Tally } from '../../../shared/engine/state';
import { tallyOf, type Duel } from '../../../shared/stored/duels';
import { backToTitle, useApp } from '../app';
import { Item } from '../widgets/item';
import { Screen } from '../widgets/screen';

const FIGURES: readonly (readonly [string, keyof Tally])[] = [
  ['Garbage sent', 'attack'],
  ['Lines', 'lines'],
  ['Quads', 'quads'],
  ['Longest chain', 'longestChain'],
];

interface Props {
  readonly duel: Duel;
  readonly match: Match;
  readonly again: () => void;
}

export function DuelResults({ duel: { players }, match, again }: Props): VNode {
  const app = useApp();
  const winner = match.phase === 'over' ? players[match.roundWinner ?? -1] : undefined;
  const row = (label: string, values: readonly number[], name = ''): VNode => (
    <tr key={label} class={name}>
      <th scope="row">{label}</th>
      {values.map((value, seat) => (
        <td key={seat}>{value}</td>
      ))}
    </tr>
  );
  return (
    <Screen
      name="results"
      title={winner ? `${winner.name} wins` : 'Match ended'}
      dialog
      back={{ label: 'Title', act: () => backToTitle(app) }}
    >
      <table class="summary duel">
        <thead>
          <tr>
            <td />
            {players.map(({ name }, seat) => (
              <th key={seat} scope="col">
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row('Rounds', match.wins, 'rounds')}
          {FIGURES.map(([label, key]) =>
            row(
              label,
              match.seats.map(({ tally }) => tally[key]),
            ),
          )}
          {row(
            'Matches won so far',
            tallyOf(
              app.duels,
              players.map(({ profile }) => profile),
            ),
            'tally',
          )}
        </tbody>
      </table>
      <div class="menu">
        <Item label="Rematch" onClick={again} />
        <Item label="Title" onClick={() => backToTitle(app)} />
      </div>
    </Screen>
  );
}
