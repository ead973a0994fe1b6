import type { VNode } from 'preact';
import { levelAt, TOP_LEVEL, type CpuLevel } from '../../../shared/bot/cpu-levels';
import { styleFor } from '../../../shared/bot/weights';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { headToHead } from '../../../shared/stored/versus-results';
import { useApp } from '../app';
import { rulesetByKey } from '../mode-choice';
import { cpuPlayer, soloPlayer } from '../players';
import { CpuWell } from '../widgets/cpu-well';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { NumberStepper } from '../widgets/stepper';
import { chooseVersus, Handicap, MatchOptions, startVersus } from './match-options';

function characterOf({ tucks, attacks, previews }: CpuLevel, rules: Ruleset): string {
  if (attacks && styleFor(rules, true) === 'survival') return 'Under these rules it plays to survive.';
  if (tucks) return 'Plans ahead, and goes for spins, quads and chains.';
  if (attacks) return 'Uses hold, and stacks for big clears.';
  return previews > 0 ? 'Keeps a clean stack, but seldom attacks.' : 'Takes its time, and makes mistakes.';
}

export function CpuSetup(): VNode {
  const app = useApp();
  const { cpu, rules } = app.settings.versus;
  const ruleset = rulesetByKey(app.settings, rules);
  const [you, rival] = [soloPlayer(app), cpuPlayer(cpu)];
  const ids = [you.profile().id, rival.profile().id] as const;
  const [won = 0, lost = 0] = headToHead(app.library.duels, ids);
  return (
    <Screen name="cpu" title="Against the CPU" whose={you.profile().name}>
      <div class="columns">
        <div class="menu scrolls">
          <Item
            label="Start"
            note={won + lost > 0 && `${won} won, ${lost} lost at this level`}
            command="start"
            onClick={() => startVersus(app, [you, rival], null)}
          />
          <NumberStepper
            label="Level"
            help={characterOf(levelAt(cpu), ruleset.rules)}
            value={cpu}
            min={1}
            max={TOP_LEVEL}
            show={(level) => `${level} · ${levelAt(level).name}`}
            onChange={(level) => chooseVersus(app, { cpu: level })}
          />
          <MatchOptions />
          <Handicap label="Your handicap" profile={ids[0]} />
          <Handicap label="CPU’s handicap" profile={ids[1]} />
        </div>
        <aside class="pane">
          <CpuWell rules={ruleset.rules} level={cpu} tempo={levelAt(cpu)} />
        </aside>
      </div>
    </Screen>
  );
}
