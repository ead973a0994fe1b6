import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { RECENT_REPLAYS } from '../../../shared/stored/score-tables';
import { formatDate } from '../format';
import { useServices } from '../services';
import { Chooser, NumberStepper } from '../widgets/stepper';
import { type ListedGame, listGames } from './listed-games';
import { RecordRow, RecordTable } from './record-row';
import type { PageProps } from './tab-props';

const KINDS = ['All', 'Starred', 'Imported', 'Replay gone'] as const;
const PAGE_SIZE = 50;

export function ReplayList({ player, labels, filter }: PageProps): VNode {
  const services = useServices();
  const library = services.library.value;
  const [kind, setKind] = useState<(typeof KINDS)[number]>('All');
  const [wanted, setPage] = useState(1);
  const gone = kind === 'Replay gone';
  const listed = useMemo(() => {
    const stored = new Set(library.replays);
    return listGames(library, (id) => stored.has(id) !== gone);
  }, [library, gone]).filter(
    ({ id, players, mark }) =>
      (player === null || players.some(({ profile }) => profile === player)) &&
      (kind !== 'Starred' || library.starred.includes(id)) &&
      (kind !== 'Imported' || mark === 'imported'),
  );
  // Rows are keyed by place, so that the focus stays there when one is removed.
  const row = ({ id, date, title, players, result, mark }: ListedGame, index: number): VNode => {
    const names = players
      .map(({ profile, name }) => (mark === 'imported' ? name : (labels.get(profile) ?? name)))
      .join(' v ');
    return (
      <RecordRow key={index} id={id} description={`${names}: ${result} in ${title}`} marks={[mark]}>
        <bdi class="name">{title}</bdi>
        <bdi class="names">{names}</bdi>
        <span class="figure">{result}</span>
        <span>{formatDate(date, services.locale)}</span>
      </RecordRow>
    );
  };
  const pages = Math.ceil(listed.length / PAGE_SIZE);
  const page = Math.min(wanted, pages);
  return (
    <>
      <div class="over-table">
        <div class="menu">
          <Chooser label="Show" options={KINDS} value={kind} show={String} onChange={setKind} />
          {filter}
          {pages > 1 && (
            <NumberStepper
              label="Page"
              value={page}
              min={1}
              max={pages}
              show={(n) => `${n} of ${pages}`}
              onChange={setPage}
            />
          )}
        </div>
        <p class="quiet">
          Replays that are in a table or starred are kept for good, along with the latest {RECENT_REPLAYS}{' '}
          others. Drop a replay file on the window to add it.
        </p>
      </div>
      <RecordTable kind="replays" headings={['Game', 'Players', 'Result', 'Date']}>
        {listed.length === 0 && <p class="empty">{gone ? 'No such games.' : 'No replays here yet.'}</p>}
        {listed.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(row)}
      </RecordTable>
    </>
  );
}
