import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Choice } from '../../../shared/stored/settings';
import { isTimed, ranking, TABLE_SIZE, type Table } from '../../../shared/stored/tables';
import { useApp } from '../app';
import { offersOf, offersWithScores, resolveChoice } from '../choice';
import { formatDate, formatFigure, formatRate, formatSeconds } from '../format';
import { TableChoosers } from '../setup/table-choosers';
import { Screen } from '../widgets/screen';

/** Opens on `table`, or else on the one last chosen for play. */
export function Records({ table: first }: { readonly table?: Table }): VNode {
  const app = useApp();
  const offers = useMemo(() => offersWithScores(app.settings, app.games ?? []), [app.settings, app.games]);
  const [choice, setChoice] = useState<Choice>(() => {
    const { mode, goal, rules } = first ?? resolveChoice(app.settings.choice, offersOf(app.settings)).table;
    return { ...app.settings.choice, mode, rules, goals: { ...app.settings.choice.goals, [mode]: goal } };
  });
  const { table } = resolveChoice(choice, offers);
  const games = ranking(app.games ?? [], table).slice(0, TABLE_SIZE);
  return (
    <Screen name="records" title="Records">
      <div class="menu">
        <TableChoosers choice={choice} offers={offers} onChange={setChoice} />
      </div>
      <div class="table scrolls">
        {games.length === 0 && <p class="empty">No games here yet.</p>}
        {games.map((game, index) => (
          <div key={game.id} class="row" tabIndex={0}>
            <span class="rank">{index + 1}</span>
            <bdi class="name">{game.name}</bdi>
            <span class="figure">{formatFigure(game)}</span>
            <span>{game.tally.lines} lines</span>
            <span>{isTimed(game) ? `${formatRate(game)} a second` : formatSeconds(game.time)}</span>
            <span>{formatDate(game.date)}</span>
            <span class="marks">{game.seedChosen && `seed ${game.seed}`}</span>
          </div>
        ))}
      </div>
    </Screen>
  );
}
