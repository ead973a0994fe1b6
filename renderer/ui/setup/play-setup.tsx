import type { VNode } from 'preact';
import { playerLabels } from '../../../shared/stored/score-players';
import { bestsIn } from '../../../shared/stored/score-tables';
import type { Choice } from '../../../shared/stored/settings';
import { personOf, soloConfig } from '../../play/game-config';
import { resolveChoice, rulesetOptions } from '../../play/mode-choice';
import { drawThumbnail } from '../../view/thumbnail';
import { formatFigure } from '../format';
import { playGame } from '../game/show-game';
import { useServices } from '../services';
import { Canvas } from '../widgets/canvas';
import { DemoWell } from '../widgets/demo-well';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { NumberStepper } from '../widgets/stepper';
import { demoOf, MODE_PICTURES } from './demos';
import { TableChoosers } from './score-table-choosers';

export function PlaySetup(): VNode {
  const services = useServices();
  const { settings, library, router } = services;
  const { choice } = settings.value;
  const rulesets = rulesetOptions(settings.value);
  const { modeOption, ruleset, mode, table } = resolveChoice(choice, rulesets);
  const choose = (changed: Choice): void => settings.change({ choice: changed });
  const { own, house } = bestsIn(library.value.games, table, settings.profile.id);
  const figure = own ? formatFigure(own) : 'None yet';
  const { levelStep } = ruleset;
  const picture = MODE_PICTURES[mode.id];
  return (
    <Screen title="Play" subtitle={settings.value.profiles.length > 1 ? settings.profile.name : undefined}>
      <div class="columns">
        <div class="menu scrolls">
          <Item
            label="Start"
            note={`${mode.name} · ${ruleset.rules.name}`}
            command="start"
            onClick={() => playGame(services, soloConfig(ruleset.rules, mode, personOf(settings.profile)))}
          />
          <TableChoosers choice={choice} rulesets={rulesets} explained onChange={choose} />
          {modeOption.choosesLevel && (
            <NumberStepper
              label="Start level"
              help={
                ruleset.rules.grades
                  ? 'Higher levels fall faster. The top grade needs a start from 0.'
                  : 'Higher levels fall faster and score more.'
              }
              value={Math.floor(mode.startLevel / levelStep)}
              min={ruleset.rules.firstLevel / levelStep}
              max={ruleset.lastStartLevel / levelStep}
              show={() => String(mode.startLevel)}
              onChange={(steps) =>
                choose({ ...choice, levels: { ...choice.levels, [ruleset.key]: steps * levelStep } })
              }
            />
          )}
          <Item
            label="Custom rules"
            help="Make your own mix of well, pieces and gravity."
            onClick={() => router.open({ screen: 'customs' })}
          />
        </div>
        <aside class="pane">
          <div class="card">
            {picture && (
              <Canvas
                name="mode-picture"
                draw={(canvas) => drawThumbnail(canvas, picture, settings.value.display)}
              />
            )}
            <div>
              <p class="caption">Your best</p>
              <p class="best-figure" style={{ '--characters': figure.length }}>
                {figure}
              </p>
            </div>
            {house && (
              <p class="house-record">
                {house === own ? (
                  'This is the house record.'
                ) : (
                  <>
                    House record {formatFigure(house)} by{' '}
                    <bdi>{playerLabels(library.value, settings.value.profiles).get(house.profile)}</bdi>
                  </>
                )}
              </p>
            )}
          </div>
          <DemoWell rules={ruleset.rules} demo={demoOf(ruleset.rules)} />
        </aside>
      </div>
    </Screen>
  );
}
