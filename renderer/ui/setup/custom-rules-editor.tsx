import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { customRulesError, type CustomOptions } from '../../../shared/content/rulesets/custom';
import { customRulesetOption, type CustomRuleset } from '../../../shared/stored/custom-rules';
import { useServices } from '../services';
import { DemoWell } from '../widgets/demo-well';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';
import { CustomOptionRows } from './custom-rules-rows';
import { demoOf } from './demos';

/** Every change is saved as it is made. */
export function CustomEditor({ first }: { readonly first: CustomRuleset }): VNode {
  const { settings, router } = useServices();
  const [custom, setCustom] = useState(first);
  const [fault, setFault] = useState<string | null>(null);
  const ruleset = customRulesetOption(custom);
  const others = settings.value.customs.filter(({ id }) => id !== custom.id);

  const save = (changed: CustomRuleset): void => {
    setCustom(changed);
    settings.change({
      customs: settings.value.customs.map((old) => (old.id === custom.id ? changed : old)),
    });
  };
  const change = (part: Partial<CustomOptions>): void => {
    const options = { ...custom.options, ...part };
    const why = customRulesError(options);
    setFault(why);
    if (!why) save({ ...custom, options });
  };
  const use = (): void => {
    settings.change({ choice: { ...settings.value.choice, rules: ruleset.key } });
    router.close(2);
  };
  const rename = (): void =>
    router.open({
      screen: 'name-entry',
      title: 'Name these rules',
      name: custom.name,
      taken: others,
      done: (name) => save({ ...custom, name }),
    });
  const remove = (): void =>
    router.open({
      screen: 'confirm',
      title: 'Delete these rules?',
      text: `${custom.name} will be gone. Its scores stay in Records.`,
      action: 'Delete',
      done() {
        router.close();
        settings.change({ customs: others });
      },
    });

  return (
    <Screen title="Custom rules">
      <div class="columns">
        <div class="menu scrolls" onFocusIn={() => setFault(null)}>
          <Item
            label="Use these rules"
            help="Changes are saved as you make them."
            command="start"
            onClick={use}
          />
          <Item label="Name" note={<bdi>{custom.name}</bdi>} onClick={rename} />
          <CustomOptionRows options={custom.options} onChange={change} />
          <Item label="Delete" onClick={remove} />
        </div>
        <aside class="pane">
          <DemoWell rules={ruleset.rules} demo={demoOf(ruleset.rules)} />
          <p class="complaint" role="alert">
            {fault}
          </p>
        </aside>
      </div>
    </Screen>
  );
}
