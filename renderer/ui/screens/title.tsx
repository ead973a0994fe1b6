import type { VNode } from 'preact';
import { ranking } from '../../../shared/stored/tables';
import { call } from '../../bridge';
import { drawStill } from '../../view/still';
import { open, useApp } from '../app';
import { offersOf, resolveChoice } from '../choice';
import { formatFigure } from '../format';
import { Canvas } from '../widgets/canvas';
import { Item } from '../widgets/item';
import { Screen } from '../widgets/screen';
import { Records } from './records';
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

export function Title(): VNode {
  const app = useApp();
  const { mode, table } = resolveChoice(app.settings.choice, offersOf(app.settings));
  const best = ranking(app.games ?? [], table)[0];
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
      <nav class="menu large">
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
