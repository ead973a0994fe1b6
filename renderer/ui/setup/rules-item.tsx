import type { VNode } from 'preact';
import { rulesName } from '../../../shared/content/display-names';
import { t } from '../../../shared/messages/translate';
import { rulesetByKey, rulesetOptions } from '../../play/mode-choice';
import type { Route, RulesRequest } from '../routes';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';

/** A menu item that names the chosen rules, and opens their cards. */
export function RulesItem({ route }: { readonly route: Route<'rules'> }): VNode {
  const { settings, router } = useServices();
  const { rules, blurb } = rulesetByKey(settings.value, route.chosen(settings.value));
  return (
    <Item
      label={t('Rules')}
      note={<bdi class="chosen">{rulesName(rules)}</bdi>}
      help={blurb()}
      onClick={() => router.open(route)}
    />
  );
}

/** For a choice among all rules, whose key the settings hold. */
export const anyRulesRoute = (
  keyIn: RulesRequest['chosen'],
  choose: RulesRequest['choose'],
): Route<'rules'> => ({
  screen: 'rules',
  offered: rulesetOptions,
  chosen: (settings) => rulesetByKey(settings, keyIn(settings)).key,
  choose,
});
