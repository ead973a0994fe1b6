import type { VNode } from 'preact';
import { type CpuLevel, levelAt, TOP_LEVEL } from '../../../shared/bot/cpu-levels';
import { canAttack } from '../../../shared/bot/weights';
import { t } from '../../../shared/messages/translate';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { headToHead } from '../../../shared/stored/versus-results';
import { cpuOf, personOf, versusConfig } from '../../play/game-config';
import { rulesetByKey } from '../../play/mode-choice';
import { playGame } from '../game/show-game';
import { useServices } from '../services';
import { CpuWell } from '../widgets/cpu-well';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { NumberStepper } from '../widgets/stepper';
import { chooseVersus, Handicap, MatchOptions } from './match-options';

function characterOf({ tucks, attacks, previews }: CpuLevel, rules: Ruleset): string {
  if (attacks && !canAttack(rules)) return t('Under these rules it plays to survive.');
  if (tucks) return t('Plans ahead, and goes for spins, quads and chains.');
  if (attacks) return t('Uses hold, and stacks for big clears.');
  return previews > 0
    ? t('Keeps a clean stack, but seldom attacks.')
    : t('Takes its time, and makes mistakes.');
}

export function CpuSetup(): VNode {
  const services = useServices();
  const { settings, library } = services;
  const { cpu, rules } = settings.value.versus;
  const ruleset = rulesetByKey(settings.value, rules);
  const [you, rival] = [personOf(settings.profile), cpuOf(cpu)];
  const ids = [you.profile, rival.profile] as const;
  const [won = 0, lost = 0] = headToHead(library.value.duels, ids);
  return (
    <Screen title={t('Against the CPU')} subtitle={you.name}>
      <div class="columns">
        <div class="menu scrolls">
          <Item
            label={t('Start')}
            note={won + lost > 0 && t('{won} won, {lost} lost at this level', { won, lost })}
            command="start"
            onClick={() => playGame(services, versusConfig(settings.value, [you, rival], null))}
          />
          <NumberStepper
            label={t('Level')}
            help={characterOf(levelAt(cpu), ruleset.rules)}
            value={cpu}
            min={1}
            max={TOP_LEVEL}
            show={(level) => `${level} · ${t(levelAt(level).name)}`}
            onChange={(level) => chooseVersus(settings, { cpu: level })}
          />
          <MatchOptions />
          <Handicap label={t('Your handicap')} profile={ids[0]} />
          <Handicap label={t('CPU’s handicap')} profile={ids[1]} />
        </div>
        <aside class="pane">
          <CpuWell rules={ruleset.rules} level={cpu} tempo={levelAt(cpu)} />
        </aside>
      </div>
    </Screen>
  );
}
