import type { VNode } from 'preact';
import type { Choice } from '../../../shared/stored/settings';
import { ranking } from '../../../shared/stored/score-tables';
import { drawStill } from '../../view/thumbnail';
import { changeSettings, open, useApp } from '../app';
import { offersOf, resolveChoice } from '../mode-choice';
import { formatFigure } from '../format';
import { startSolo } from '../game/start-game';
import { Canvas } from '../widgets/canvas';
import { DemoWell } from '../widgets/demo-well';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { NumberStepper } from '../widgets/stepper';
import { Customs } from './custom-rules-list';
import { demoOf, MODE_PICTURES } from './demos';
import { TableChoosers } from './score-table-choosers';

export function Setup(): VNode {
  const app = useApp();
  const { choice } = app.settings;
  const offers = offersOf(app.settings);
  const { modeOffer, offer, mode, table } = resolveChoice(choice, offers);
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
            note={`${mode.name} · ${offer.rules.name}`}
            command="start"
            onClick={() => startSolo(app, offer.rules, mode, null)}
          />
          <TableChoosers choice={choice} offers={offers} explained onChange={choose} />
          {modeOffer.choosesLevel && (
            <NumberStepper
              label="Start level"
              help="Higher levels fall faster and score more."
              value={mode.startLevel}
              min={offer.rules.firstLevel}
              max={offer.lastStartLevel}
              onChange={(level) => choose({ ...choice, levels: { ...choice.levels, [offer.key]: level } })}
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
                draw={(canvas) => drawStill(canvas, picture, app.settings.display)}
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
          <DemoWell rules={offer.rules} demo={demoOf(offer.rules)} />
        </aside>
      </div>
    </Screen>
  );
}
