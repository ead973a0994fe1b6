import type { VNode } from 'preact';
import { ROUNDS } from '../../../shared/content/versus-mode';
import { type Targeting, TARGETINGS } from '../../../shared/engine/setup';
import { type Message, msg, t } from '../../../shared/messages/translate';
import { chooseVersus } from '../../play/lobby-edits';
import { useServices } from '../services';
import { RulesItem } from '../setup/rules-item';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { Chooser, Toggle } from '../widgets/stepper';
import { versusRulesRoute } from './open-lobby';

const TARGETS: Readonly<Record<Targeting, { readonly name: Message; readonly help: Message }>> = {
  turns: { name: msg('Each in turn'), help: msg('Your attacks go to each opponent in turn.') },
  attacker: { name: msg('Last attacker'), help: msg('Your attacks go to whoever last attacked you.') },
  lowest: { name: msg('Lowest stack'), help: msg('Your attacks go to the opponent with the lowest stack.') },
};

export function MatchOptions(): VNode {
  const { settings, router } = useServices();
  const { versus } = settings.value;
  return (
    <Screen title={t('Match options')}>
      <div class="menu">
        <RulesItem route={versusRulesRoute(settings)} />
        <Chooser
          label={t('Rounds')}
          help={t('The first to win this many takes the match.')}
          options={ROUNDS}
          value={versus.rounds}
          show={(rounds) => t('First to {rounds}', { rounds })}
          onChange={(rounds) => chooseVersus(settings, { rounds })}
        />
        <Chooser
          label={t('Attacks go to')}
          help={t(TARGETS[versus.targeting].help)}
          options={TARGETINGS}
          value={versus.targeting}
          show={(targeting) => t(TARGETS[targeting].name)}
          onChange={(targeting) => chooseVersus(settings, { targeting })}
        />
        <Toggle
          label={t('Even out')}
          help={t('Whoever comes last in a round gets a step more help in the next.')}
          value={versus.evenOut}
          onChange={(evenOut) => chooseVersus(settings, { evenOut })}
        />
        <Item label={t('Done')} command="start" onClick={() => router.close()} />
      </div>
    </Screen>
  );
}
