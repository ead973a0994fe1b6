import type { VNode } from 'preact';
import { DEFAULT_OPTIONS } from '../../../shared/content/rulesets/custom';
import { customRulesetOption, type CustomRuleset } from '../../../shared/stored/custom-rules';
import { unusedName } from '../../../shared/stored/names';
import { changeSettings, open, useApp } from '../app';
import { Illustrated } from '../widgets/illustrated-menu';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { CustomEditor } from './custom-rules-editor';

export function Customs(): VNode {
  const app = useApp();
  const { customs } = app.settings;
  const edit = (custom: CustomRuleset): void => open(app, () => <CustomEditor first={custom} />);
  const create = (): void => {
    const custom = { id: crypto.randomUUID(), name: unusedName('Custom', customs), options: DEFAULT_OPTIONS };
    changeSettings(app, { customs: [...customs, custom] });
    edit(custom);
  };
  return (
    <Screen name="customs" title="Custom rules">
      <Illustrated picture="custom">
        <Item label="New rules" help="Start from Modern, and change what you like." onClick={create} />
        {customs.map((custom) => (
          <Item
            key={custom.id}
            label={custom.name}
            help={customRulesetOption(custom).blurb}
            onClick={() => edit(custom)}
          />
        ))}
      </Illustrated>
    </Screen>
  );
}
