import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Library } from '../../../shared/ipc';
import { byArrival, type Entry } from '../../../shared/stored/score-entry';
import { RECENT_REPLAYS } from '../../../shared/stored/score-tables';
import { formatDate, formatResult, formatSeconds, modeName } from '../format';
import { useServices } from '../services';
import { Chooser, NumberStepper } from '../widgets/stepper';
import { RecordRow } from './record-row';
import type { PageProps } from './tab-props';

const KINDS = ['All', 'Starred', 'Imported'] as const;
const PAGE_SIZE = 50;

interface Listed extends Entry {
  readonly title: string;
  readonly names: readonly string[];
  readonly figure: string;
  readonly mark: 'imported' | 'unranked' | false;
}

/** Newest first. */
function listOf({ games, duels, extras, replays }: Library): Listed[] {
  const stored = new Set(replays);
  const kept = ({ id }: { readonly id: string }): boolean => stored.has(id);
  const listed = [
    ...games.filter(kept).map((game): Listed => ({
      ...game,
      title: `${modeName(game.mode)} · ${game.rulesName}`,
      names: [game.name],
      figure: formatResult(game),
      mark: false,
    })),
    ...duels.filter(kept).map((duel): Listed => ({
      ...duel,
      title: `Versus · ${duel.rulesName}`,
      names: duel.players.map(({ name }) => name),
      figure: duel.players.map(({ wins }) => wins).join('–'),
      mark: false,
    })),
    ...extras.filter(kept).map((extra): Listed => ({
      ...extra,
      figure: `${formatSeconds(extra.time)} long`,
      mark: extra.imported ? 'imported' : 'unranked',
    })),
  ];
  return listed.sort((a, b) => byArrival(b, a));
}

export function ReplayList({ name, filter }: PageProps): VNode {
  const library = useServices().library.value;
  const [kind, setKind] = useState<(typeof KINDS)[number]>('All');
  const [wanted, setPage] = useState(1);
  const listed = useMemo(() => listOf(library), [library]).filter(
    ({ id, names, mark }) =>
      (name === null || names.includes(name)) &&
      (kind === 'All' || (kind === 'Starred' ? library.starred.includes(id) : mark === 'imported')),
  );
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
      <div class="table replays scrolls">
        {listed.length === 0 && <p class="empty">No replays here yet.</p>}
        {listed
          .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
          .map(({ id, date, title, names, figure, mark }) => (
            <RecordRow key={id} id={id} marks={[mark]}>
              <bdi class="name">{title}</bdi>
              <bdi class="names">{names.join(' v ')}</bdi>
              <span class="figure">{figure}</span>
              <span>{formatDate(date)}</span>
            </RecordRow>
          ))}
      </div>
    </>
  );
}
