import type { VNode } from 'preact';
import { modern } from '../../../shared/content/rulesets/modern';
import { emptyBoard } from '../../../shared/rules/board';
import { readBoard } from '../../../shared/rules/text';
import { ranking } from '../../../shared/stored/tables';
import { call } from '../../bridge';
import { drawShaft } from '../../view/shaft';
import { drawStack } from '../../view/stack';
import { open, useApp } from '../app';
import { resolveChoice } from '../choice';
import { formatFigure } from '../format';
import { Canvas } from '../widgets/canvas';
import { Item } from '../widgets/item';
import { Screen } from '../widgets/screen';
import { Records } from './records';
import { Settings } from './settings';
import { Setup } from './setup';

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

function drawStill(canvas: HTMLCanvasElement): void {
  const { width, height, shapes } = modern;
  const board = readBoard(emptyBoard(width, height), STILL, shapes);
  drawStack(drawShaft(canvas, { width, height, headroom: 0 }), board, 'cascade');
}

export function Title(): VNode {
  const app = useApp();
  const { mode, table } = resolveChoice(app.settings.choice);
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
        <Item label="Records" onClick={() => open(app, () => <Records />)} />
        <Item label="Settings" onClick={() => open(app, () => <Settings />)} />
        <Item label="Quit" onClick={() => void call('quit', null)} />
      </nav>
      <Canvas name="still" draw={drawStill} />
    </Screen>
  );
}
