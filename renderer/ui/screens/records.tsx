import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OFFERS } from '../../../shared/content/rulesets';
import { ranking, TABLE_SIZE } from '../../../shared/stored/tables';
import { useApp } from '../app';
import { resolveChoice } from '../choice';
import { formatDate, formatFigure, formatSeconds } from '../format';
import { Screen } from '../widgets/screen';
import { Chooser } from '../widgets/stepper';

export function Records(): VNode {
  const app = useApp();
  const [choice, setChoice] = useState(app.settings.choice);
  const { modeOffer, offer, table } = resolveChoice(choice);
  const games = ranking(app.games ?? [], table).slice(0, TABLE_SIZE);
  return (
    <Screen name="records" title="Records">
      <div class="menu">
        <Chooser
          label="Rules"
          options={OFFERS}
          value={offer}
          show={({ rules }) => rules.name}
          onChange={({ rules }) => setChoice({ ...choice, rules: rules.id })}
        />
        <Chooser
          label="Goal"
          options={modeOffer.goals(offer)}
          value={table.goal}
          show={modeOffer.goalName}
          onChange={(goal) => setChoice({ ...choice, goals: { [table.mode]: goal } })}
        />
      </div>
      <div class="table scrolls">
        {games.length === 0 && <p class="empty">No games here yet.</p>}
        {games.map((game, index) => (
          <div key={game.id} class="row" tabIndex={0}>
            <span class="rank">{index + 1}</span>
            <bdi class="name">{game.name}</bdi>
            <span class="figure">{formatFigure(game)}</span>
            <span>{game.tally.lines} lines</span>
            <span>{formatSeconds(game.time)}</span>
            <span>{formatDate(game.date)}</span>
            <span class="marks">{game.seedChosen && `seed ${game.seed}`}</span>
          </div>
        ))}
      </div>
    </Screen>
  );
}
