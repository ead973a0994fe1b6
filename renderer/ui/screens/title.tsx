import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cascade } from '../../../shared/content/rulesets/cascade';
import type { Replay } from '../../../shared/stored/replay';
import { ranking } from '../../../shared/stored/score-tables';
import { titleOf } from '../../../shared/stored/score-updates';
import { call } from '../../bridge';
import { firstFrame } from '../../first-frame';
import { open, useApp } from '../app';
import { formatFigure, formatSeconds } from '../format';
import { continueGame } from '../game/start-game';
import { resolveChoice, rulesetOptions } from '../mode-choice';
import { PracticeSetup } from '../practice/practice-setup';
import { Records } from '../records/records';
import { Settings } from '../settings/settings';
import { PlaySetup } from '../setup/play-setup';
import { Versus } from '../versus/versus-menu';
import { Prompt } from '../widgets/button-prompt';
import { CpuWell } from '../widgets/cpu-well';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { HowToPlay } from './how-to-play';

// prettier-ignore
const STACK = [
  'T.........',
  'TT..SS..J.',
  'TZZSSOO.J.',
  'OOZZLOOJJ.',
  'OOLLLIIII.',
];
const LEVEL = 8;
const UNHURRIED = { reaction: 900, beat: 190 };

function whereItStands({ setup, outcome: { seats, time } }: Replay): string {
  if (seats.length > 1) return seats.map(({ wins }) => wins).join('–');
  return setup.mode.id === 'marathon' ? `level ${seats[0]?.level ?? 0}` : formatSeconds(time);
}

export function Title(): VNode {
  const app = useApp();
  const { unfinished } = app;
  // The well takes as long to draw as all the rest, so the menu reaches the screen without it.
  const [drawn, setDrawn] = useState(false);
  useEffect(() => void firstFrame.then(() => setDrawn(true)), []);
  const { mode, table } = resolveChoice(app.settings.choice, rulesetOptions(app.settings));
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
      prompts={<Prompt command="help" label="How to play" onClick={() => open(app, () => <HowToPlay />)} />}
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
          onClick={() => open(app, () => <PlaySetup />)}
        />
        <Item label="Versus" onClick={() => open(app, () => <Versus />)} />
        <Item label="Practice" onClick={() => open(app, () => <PracticeSetup />)} />
        <Item label="Records" onClick={() => open(app, () => <Records />)} />
        <Item label="Settings" onClick={() => open(app, () => <Settings />)} />
        <Item label="Quit" onClick={() => void call('quit', null)} />
      </nav>
      {drawn && <CpuWell rules={cascade} level={LEVEL} tempo={UNHURRIED} board={STACK} />}
    </Screen>
  );
}
