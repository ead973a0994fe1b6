import type { VNode } from 'preact';
import { DEFAULT_OPTIONS } from '../../../shared/content/rulesets/custom';
import { SCENE_IDS } from '../../../shared/content/scenes';
import { t } from '../../../shared/messages/translate';
import { type CustomRuleset, customRulesetOption } from '../../../shared/stored/custom-rules';
import { unusedName } from '../../../shared/stored/names';
import { at } from '../../../shared/util';
import { useServices } from '../services';
import { BlockPicture, CardGrid, PictureCard } from '../widgets/picture-card';
import { Screen } from '../widgets/screen';

/** Boards in text, which the cards take in turn. */
const STACKS = [
  ['..T..', '.TTT.', '..T..', 'OO..L', 'OOLLL'],
  ['....I', '....I', 'ZZ..I', '.ZZ.I'],
  ['S.S..', 'SSS..', '....J', '.JJJJ'],
];

export function CustomRulesList(): VNode {
  const { settings, router } = useServices();
  const { customs } = settings.value;
  const edit = (custom: CustomRuleset): void => router.open({ screen: 'custom', first: custom });
  const create = (): void =>
    edit({ id: crypto.randomUUID(), name: unusedName(t('Custom'), customs), options: DEFAULT_OPTIONS });
  return (
    <Screen title={t('Custom rules')}>
      <CardGrid columns={4}>
        <PictureCard
          label={t('New rules')}
          help={t('Start from Modern, and change what you like.')}
          onClick={create}
        >
          <span class="plus" aria-hidden />
        </PictureCard>
        {customs.map((custom, index) => {
          const { blurb } = customRulesetOption(custom);
          return (
            <PictureCard key={custom.id} label={custom.name} help={blurb()} onClick={() => edit(custom)}>
              <BlockPicture
                scene={at(SCENE_IDS, index % SCENE_IDS.length)}
                rows={at(STACKS, index % STACKS.length)}
              />
            </PictureCard>
          );
        })}
      </CardGrid>
    </Screen>
  );
}
