import type { VNode } from 'preact';
import { ranking } from '../../../shared/stored/score-tables';
import type { Choice } from '../../../shared/stored/settings';
import { drawThumbnail } from '../../view/thumbnail';
import { changeSettings, open, useApp } from '../app';
import { formatFigure } from '../format';
import { startSolo } from '../game/start-game';
import { resolveChoice, rulesetOptions } from '../mode-choice';
import { Canvas } from '../widgets/canvas';
import { DemoWell } from '../widgets/demo-well';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { NumberStepper } from '../widgets/stepper';
import { Customs } from './custom-rules-list';
import { demoOf, MODE_PICTURES } from './demos';
import { TableChoosers } from './score-table-choosers';

export function PlaySetup(): VNode {
  const app = useApp();
  const { choice } = app.settings;
  const rulesets = rulesetOptions(app.settings);
  const { modeOption, ruleset, mode, table } = resolveChoice(choice, rulesets);
  const choose = (changed: Choice): void => changeSettings(app, { choice: changed });
  const best = ranking(app.library.games, table)[0];
  const figure = best ? formatFigure(best) : 'None yet';
  const picture = MODE_PICTURES[mode.id];
  return (
    <Screen name="setup" title="Play">
      <div class="columns">
        <div class="menu scrolls">
          <Item
            label="Start"
            note={`${mode.name} · ${ruleset.rules.name}`}
            command="start"
            onClick={() => startSolo(app, ruleset.rules, mode, null)}
          />
          <TableChoosers choice={choice} rulesets={rulesets} explained onChange={choose} />
          {modeOption.choosesLevel && (
            <NumberStepper
              label="Start level"
              help="Higher levels fall faster and score more."
              value={mode.startLevel}
              min={ruleset.rules.firstLevel}
              max={ruleset.lastStartLevel}
              onChange={(level) => choose({ ...choice, levels: { ...choice.levels, [ruleset.key]: level } })}
            />
          )}
          <Item
            label="Custom rules"
            help="Make your own mix of well, pieces and gravity."
            onClick={() => open(app, () => <Customs />)}
          />
        </div>
        <aside class="pane">
          <div class="card">
            {picture && (
              <Canvas
                name="mode-picture"
                draw={(canvas) => drawThumbnail(canvas, picture, app.settings.display)}
              />
            )}
            <div>
              <p class="caption">Your best</p>
              <p class="best-figure" style={{ '--characters': figure.length }}>
                {figure}
              </p>
              <bdi class="quiet">{best?.name}</bdi>
            </div>
          </div>
          <DemoWell rules={ruleset.rules} demo={demoOf(ruleset.rules)} />
        </aside>
      </div>
    </Screen>
  );
}
