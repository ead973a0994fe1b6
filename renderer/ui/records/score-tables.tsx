import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isTimed, ranking, TABLE_SIZE, type Table } from '../../../shared/stored/score-tables';
import type { Choice } from '../../../shared/stored/settings';
import { resolveChoice, rulesetOptions, rulesetsWithScores } from '../../play/mode-choice';
import { formatDate, formatFigure, formatRate, formatSeconds } from '../format';
import { useServices } from '../services';
import { TableChoosers } from '../setup/score-table-choosers';
import { Chart } from './progress-chart';
import { RecordRow } from './record-row';
import type { PageProps } from './tab-props';

export function Tables({ first, name, filter }: PageProps & { readonly first?: Table }): VNode {
  const services = useServices();
  const [settings, library] = [services.settings.value, services.library.value];
  const rulesets = useMemo(() => rulesetsWithScores(settings, library.games), [settings, library.games]);
  const [choice, setChoice] = useState<Choice>(() => {
    const { mode, goal, rules } = first ?? resolveChoice(settings.choice, rulesetOptions(settings)).table;
    return { ...settings.choice, mode, rules, goals: { ...settings.choice.goals, [mode]: goal } };
  });
  const { table } = resolveChoice(choice, rulesets);
  const ranked = ranking(library.games, table).filter((game) => name === null || game.name === name);
  return (
    <>
      <div class="over-table">
        <div class="menu">
          <TableChoosers choice={choice} rulesets={rulesets} onChange={setChoice} />
          {filter}
        </div>
        <Chart ranked={ranked} />
      </div>
      <div class="table scrolls">
        {ranked.length === 0 && <p class="empty">No games here yet.</p>}
        {ranked.slice(0, TABLE_SIZE).map((game, index) => (
          <RecordRow
            key={game.id}
            id={game.id}
            marks={[!game.verified && 'unverified', game.seedChosen && `seed ${game.seed}`]}
          >
            <span class="rank">{index + 1}</span>
            <bdi class="name">{game.name}</bdi>
            <span class="figure">{formatFigure(game)}</span>
            <span>{isTimed(game) ? `${game.tally.pieces} pieces` : `${game.tally.lines} lines`}</span>
            <span>{isTimed(game) ? `${formatRate(game)}/s` : formatSeconds(game.time)}</span>
            <span>{formatDate(game.date)}</span>
          </RecordRow>
        ))}
      </div>
    </>
  );
}
