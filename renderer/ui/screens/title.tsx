import type { VNode } from 'preact';
import { titleOf } from '../../../shared/stored/entries';
import type { Replay } from '../../../shared/stored/replay';
import { ranking } from '../../../shared/stored/tables';
import { call } from '../../bridge';
import { drawStill } from '../../view/still';
import { open, useApp } from '../app';
import { offersOf, resolveChoice } from '../choice';
import { formatFigure, formatSeconds } from '../format';
import { continueGame } from '../game/begin';
import { Records } from '../records/records';
import { Canvas } from '../widgets/canvas';
import { Item } from '../widgets/item';
import { Screen } from '../widgets/screen';
import { Settings } from '../settings/settings';
import { Lobby } from '../versus/lobby';
import { Setup } from '../setup/setup';

// prettier-ignore
const STILL = [
  '.........I',
  '.........I',
  '.........I',
  '.........I',
  '..........',
  '..........',
  '..........',
  '..........',
  'T.........',
  'TT..SS..J.',
  'TZZSSOO.J.',
  'OOZZLOOJJ.',
  'OOLLLIIII.',
];

function whereItStands({ setup, outcome: { seats, time } }: Replay): string {
  if (seats.length > 1) return seats.map(({ wins }) => wins).join('–');
  return setup.mode.id === 'marathon' ? `level ${seats[0]?.level ?? 0}` : formatSeconds(time);
}

export function Title(): VNode {
  const app = useApp();
  const { unfinished } = app;
  const { mode, table } = resolveChoice(app.settings.choice, offersOf(app.settings));
  const best = ranking(app.library.games, table)[0];
  return (
    <Screen
      name="title"
      title="Tumblewell"
      heading={
        <>
          tumble<em>well</em>
        </>
      }
      back={null}
    >
      {/* A new key moves the focus to the top when Continue comes or goes. */}
      <nav key={unfinished?.id} class="menu large">
        {unfinished && (
          <Item
            label="Continue"
            note={`${titleOf(unfinished.setup)} · ${whereItStands(unfinished)}`}
            onClick={() => continueGame(app, unfinished)}
          />
        )}
        <Item
          label="Play"
          note={best && `${mode.name} · best ${formatFigure(best)}`}
          onClick={() => open(app, () => <Setup />)}
        />
        <Item label="Versus" onClick={() => open(app, () => <Lobby />)} />
        <Item label="Records" onClick={() => open(app, () => <Records />)} />
        <Item label="Settings" onClick={() => open(app, () => <Settings />)} />
        <Item label="Quit" onClick={() => void call('quit', null)} />
      </nav>
      <Canvas name="still" draw={(canvas) => drawStill(canvas, STILL, 20)} />
    </Screen>
  );
}
