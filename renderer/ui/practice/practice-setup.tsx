import type { VNode } from 'preact';
import { EMPTY_START } from '../../../shared/engine/start-position';
import { useApp } from '../app';
import { rulesetByKey } from '../mode-choice';
import { demoOf } from '../setup/demos';
import { RulesChooser } from '../setup/rules-chooser';
import { DemoWell } from '../widgets/demo-well';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { pastePosition, usePasteKey } from './fumen-clipboard';
import { choosePractice, startPractice } from './practice';
import { PracticeOptions } from './practice-options';

export function PracticeSetup(): VNode {
  const app = useApp();
  const ruleset = rulesetByKey(app.settings, app.settings.practice.rules);
  usePasteKey(ruleset.rules);
  return (
    <Screen name="practice" title="Practice">
      <div class="columns">
        <div class="menu scrolls">
          <Item
            label="Start"
            help="Undo as often as you like. Nothing is ranked or saved."
            command="start"
            onClick={() => startPractice(app, ruleset.rules, EMPTY_START)}
          />
          <RulesChooser value={ruleset} onChange={(rules) => choosePractice(app, { rules })} />
          <PracticeOptions explained />
          <Item
            label="Paste position"
            help="Start from a fumen, or a link to one, that you have copied."
            onClick={() => void pastePosition(app, ruleset.rules)}
          />
        </div>
        <aside class="pane">
          <DemoWell rules={ruleset.rules} demo={demoOf(ruleset.rules)} />
        </aside>
      </div>
    </Screen>
  );
}
