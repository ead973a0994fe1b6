import type { VNode } from 'preact';
import { DEFAULT_OPTIONS } from '../../../shared/content/rulesets/custom';
import { t } from '../../../shared/messages/translate';
import { type CustomRuleset, customRulesetOption } from '../../../shared/stored/custom-rules';
import { unusedName } from '../../../shared/stored/names';
import { useServices } from '../services';
import { IllustratedMenu } from '../widgets/illustrated-menu';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

export function CustomRulesList(): VNode {
  const { settings, router } = useServices();
  const { customs } = settings.value;
  const edit = (custom: CustomRuleset): void => router.open({ screen: 'custom', first: custom });
  const create = (): void =>
    edit({ id: crypto.randomUUID(), name: unusedName(t('Custom'), customs), options: DEFAULT_OPTIONS });
  return (
    <Screen title={t('Custom rules')}>
      <IllustratedMenu picture="custom">
        <Item
          label={t('New rules')}
          help={t('Start from Modern, and change what you like.')}
          onClick={create}
        />
        {customs.map((custom) => (
          <Item
            key={custom.id}
            label={custom.name}
            help={customRulesetOption(custom).blurb()}
            onClick={() => edit(custom)}
          />
        ))}
      </IllustratedMenu>
    </Screen>
  );
}
