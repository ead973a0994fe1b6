import type { VNode } from 'preact';
import { rulesName } from '../../../shared/content/display-names';
import { t } from '../../../shared/messages/translate';
import type { RulesRequest } from '../routes';
import { useServices } from '../services';
import { DemoWell } from '../widgets/demo-well';
import { CardGrid, PictureCard } from '../widgets/picture-card';
import { Screen } from '../widgets/screen';
import { demoOf } from './demos';

/** A card for each ruleset, with a few seconds of play on it. */
export function RulesCards({ offered, chosen, choose }: RulesRequest): VNode {
  const { settings, router } = useServices();
  const present = chosen(settings.value);
  return (
    <Screen title={t('Rules')}>
      <CardGrid columns={6}>
        {offered(settings.value).map(({ key, rules, blurb }) => (
          <PictureCard
            key={key}
            label={rulesName(rules)}
            help={blurb()}
            chosen={key === present}
            onClick={() => {
              choose(key);
              router.close();
            }}
          >
            <DemoWell rules={rules} demo={demoOf(rules)} />
          </PictureCard>
        ))}
        <PictureCard
          label={t('Custom rules')}
          help={t('Make your own mix of well, pieces and gravity.')}
          onClick={() => router.open({ screen: 'customs' })}
        >
          <span class="plus" aria-hidden />
        </PictureCard>
      </CardGrid>
    </Screen>
  );
}
