import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ranking, TABLE_SIZE } from '../../../shared/stored/score-tables';
import type { SoloResult } from '../../../shared/stored/scores';
import type { Choice } from '../../../shared/stored/settings';
import { customOptionsOf } from '../../play/custom-options';
import { resolveChoice, rulesetOptions, rulesetsWithScores } from '../../play/mode-choice';
import { formatDate, formatFigure, tableName } from '../format';
import { focusOn } from '../menu-navigation';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { describeOptions } from '../setup/custom-option-words';
import { TableChoosers } from '../setup/score-table-choosers';
import { Chart } from './progress-chart';
import { RecordRow, RecordTable } from './record-row';
import type { PageProps } from './tab-props';
import { columnsOf } from './table-columns';

/** How many rows "Show more" adds. */
const MORE_ROWS = 100;

export function Tables({ marked, player, labels, filter }: PageProps & ScreenProps['records']): VNode {
  const services = useServices();
  const [settings, library] = [services.settings.value, services.library.value];
  const rulesets = useMemo(() => rulesetsWithScores(settings, library.games), [settings, library.games]);
  const [choice, setChoice] = useState<Choice>(() => {
    const { mode, goal, rules } = marked ?? resolveChoice(settings.choice, rulesetOptions(settings)).table;
    return { ...settings.choice, mode, rules, goals: { ...settings.choice.goals, [mode]: goal } };
  });
  const [length, setLength] = useState(TABLE_SIZE);
  useLayoutEffect(() => setLength(TABLE_SIZE), [choice, player]);
  const { table } = resolveChoice(choice, rulesets);
  const options = useMemo(() => customOptionsOf(table.rules), [table.rules]);
  const ranked = ranking(library.games, table).filter((game) => player === null || game.profile === player);
  const columns = columnsOf(table);

  // Rows are keyed by rank, so that the focus stays in place when one is removed.
  const row = (game: SoloResult, index: number): VNode => {
    const name = labels.get(game.profile) ?? game.name;
    return (
      <RecordRow
        key={index}
        id={game.id}
        description={`${name}: ${formatFigure(game)} in ${tableName(game, game.rulesName)}`}
        marks={[!game.verified && 'unverified', game.seedChosen && `seed ${game.seed}`]}
        marked={game.id === marked?.id}
      >
        <span class="rank">{index + 1}</span>
        <bdi class="name">{name}</bdi>
        <span class="figure">{formatFigure(game)}</span>
        {columns.others.map(([heading, show]) => (
          <span key={heading}>{show(game)}</span>
        ))}
        <span>{formatDate(game.date, services.locale)}</span>
      </RecordRow>
    );
  };
  const rows = ranked.flatMap((game, index) =>
    index < length || game.id === marked?.id ? [row(game, index)] : [],
  );
  const showMore = (): void => {
    // The button moves to the end of the longer list, so the focus goes to where the new rows begin.
    focusOn(document.querySelectorAll<HTMLElement>('.layer:not([inert]) .row')[length - 1]);
    setLength(length + MORE_ROWS);
  };
  return (
    <>
      <div class="over-table">
        <div class="menu">
          <TableChoosers choice={choice} rulesets={rulesets} onChange={setChoice} />
          {filter}
        </div>
        <Chart ranked={ranked} />
      </div>
      {options && <p class="table-rules">{describeOptions(options)}</p>}
      <RecordTable
        kind="scores"
        headings={['Rank', 'Player', columns.figure, ...columns.others.map(([heading]) => heading), 'Date']}
      >
        {ranked.length === 0 && <p class="empty">No games here yet.</p>}
        {rows}
        {rows.length < ranked.length && (
          <button class="more" onClick={showMore}>
            Show more
          </button>
        )}
      </RecordTable>
    </>
  );
}
