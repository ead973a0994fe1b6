import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { playerLabels } from '../../../shared/stored/score-players';
import { at } from '../../../shared/util';
import { focusOn } from '../menu-navigation';
import { importByDialog } from '../replays/open-replay';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Prompt } from '../widgets/button-prompt';
import { Chip } from '../widgets/chip';
import { Screen } from '../widgets/screen';
import { Chooser } from '../widgets/stepper';
import { ReplayList } from './replay-list';
import { Tables } from './score-tables';
import { Totals } from './totals';

const TABS = ['Tables', 'Replays', 'Totals'] as const;

/** Opens on the table of `marked`, or else on the one last chosen for play. */
export function Records({ marked }: ScreenProps['records']): VNode {
  const services = useServices();
  const { bridge, library, settings } = services;
  const [tab, setTab] = useState<(typeof TABS)[number]>('Tables');
  const [chosen, setPlayer] = useState<string | null>(null);
  const { profiles } = settings.value;
  const labels = useMemo(() => playerLabels(library.value, profiles), [library.value, profiles]);
  // A player whose last result was removed is no longer offered.
  const player = chosen !== null && labels.has(chosen) ? chosen : null;
  const filter = (
    <Chooser
      label="Player"
      options={[null, ...labels.keys()]}
      value={player}
      show={(option) => labels.get(option ?? '') ?? 'Everyone'}
      onChange={setPlayer}
    />
  );
  const page = { player, labels, filter };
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
      {tab === 'Tables' && <Tables marked={marked} {...page} />}
      {tab === 'Replays' && <ReplayList {...page} />}
      {tab === 'Totals' && <Totals {...page} />}
    </Screen>
  );
}
