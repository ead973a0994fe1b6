import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../../../shared/stored/score-tables';
import { at } from '../../../shared/util';
import { focusOn } from '../menu-navigation';
import { importByDialog } from '../replays/open-replay';
import { useServices } from '../services';
import { Prompt } from '../widgets/button-prompt';
import { Chip } from '../widgets/chip';
import { Screen } from '../widgets/screen';
import { Chooser } from '../widgets/stepper';
import { ReplayList } from './replay-list';
import { Tables } from './score-tables';
import { Totals } from './totals';

const TABS = ['Tables', 'Replays', 'Totals'] as const;

/** Opens on `table`, or else on the one last chosen for play. */
export function Records({ table }: { readonly table?: Table }): VNode {
  const services = useServices();
  const { bridge, library } = services;
  const [tab, setTab] = useState<(typeof TABS)[number]>('Tables');
  const [name, setName] = useState<string | null>(null);
  const { games, duels, extras } = library.value;
  const everyone = [...games, ...duels.flatMap(({ players }) => players)];
  const names = [
    ...new Set([...everyone.map((each) => each.name), ...extras.flatMap((extra) => extra.names)]),
  ].sort((a, b) => a.localeCompare(b));
  const filter = (
    <Chooser
      label="Player"
      options={[null, ...names]}
      value={name}
      show={(option) => option ?? 'Everyone'}
      onChange={setName}
    />
  );
  const turn = (by: number) => (): void => {
    const index = (TABS.indexOf(tab) + by) % TABS.length;
    setTab(at(TABS, index));
    focusOn(document.querySelectorAll<HTMLElement>('.layer:not([inert]) .chip')[index]);
  };
  return (
    <Screen
      title="Records"
      prompts={
        <>
          <button hidden tabIndex={-1} data-command="previous" onClick={turn(TABS.length - 1)} />
          <Prompt command="next" label="Next tab" onClick={turn(1)} />
        </>
      }
    >
      <nav class="chips">
        {TABS.map((each) => (
          <Chip key={each} label={each} pressed={each === tab} onClick={() => setTab(each)} />
        ))}
        <Chip label="Import a replay" onClick={() => void importByDialog(services)} />
        <Chip label="Export CSV" onClick={() => void bridge.call('exportScores', null)} />
      </nav>
      {tab === 'Tables' && <Tables first={table} name={name} filter={filter} />}
      {tab === 'Replays' && <ReplayList name={name} filter={filter} />}
      {tab === 'Totals' && <Totals name={name} filter={filter} />}
    </Screen>
  );
}
