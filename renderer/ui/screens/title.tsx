import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cascade } from '../../../shared/content/rulesets/cascade';
import { bestsIn } from '../../../shared/stored/score-tables';
import { firstFrame } from '../../first-frame';
import { resolveChoice, rulesetOptions } from '../../play/mode-choice';
import { formatFigure } from '../format';
import { useServices } from '../services';
import { Prompt } from '../widgets/button-prompt';
import { ContinueItem } from '../widgets/continue-item';
import { CpuWell } from '../widgets/cpu-well';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

// prettier-ignore
const STACK = [
  'T.........',
  'TT..SS..J.',
  'TZZSSOO.J.',
  'OOZZLOOJJ.',
  'OOLLLIIII.',
];
const LEVEL = 8;
const CPU_TEMPO = { reaction: 900, pressInterval: 190 };

export function Title(): VNode {
  const { bridge, settings, library, savedGames, router } = useServices();
  const [last, other] = savedGames.value;
  // The well takes as long to draw as all the rest, so the menu reaches the screen without it.
  const [drawn, setDrawn] = useState(false);
  useEffect(() => void firstFrame.then(() => setDrawn(true)), []);
  const { mode, table } = resolveChoice(settings.value.choice, rulesetOptions(settings.value));
  const best = bestsIn(library.value.games, table, settings.profile.id).own;
  return (
    <Screen
      title="Tumblewell"
      heading={
        <>
          tumble<em>well</em>
        </>
      }
      back={null}
      prompts={
        <Prompt command="help" label="How to play" onClick={() => router.open({ screen: 'how-to-play' })} />
      }
    >
      {/* A new key moves the focus to the top when Continue comes or goes. */}
      <nav key={last?.id} class="menu large">
        <ContinueItem game={last} />
        {other && (
          <div class="menu secondary">
            <ContinueItem game={other} label="Or continue" />
          </div>
        )}
        <Item
          label="Play"
          note={best && `${mode.name} · best ${formatFigure(best)}`}
          onClick={() => router.open({ screen: 'setup' })}
        />
        <Item label="Versus" onClick={() => router.open({ screen: 'versus' })} />
        <Item label="Practice" onClick={() => router.open({ screen: 'practice' })} />
        <Item label="Records" onClick={() => router.open({ screen: 'records' })} />
        <Item label="Settings" onClick={() => router.open({ screen: 'settings' })} />
        <Item label="Quit" onClick={() => void bridge.call('quit', null)} />
      </nav>
      {drawn && <CpuWell rules={cascade} level={LEVEL} tempo={CPU_TEMPO} board={STACK} />}
    </Screen>
  );
}
