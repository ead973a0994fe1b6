import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rulesName } from '../../../shared/content/display-names';
import { t } from '../../../shared/messages/translate';
import type { RulesRequest } from '../routes';
import { useServices } from '../services';
import { DemoWell } from '../widgets/demo-well';
import { CardGrid, PictureCard } from '../widgets/picture-card';
import { Screen } from '../widgets/screen';
import { demoOf } from './demos';

/** A card for each ruleset, with a few seconds of play on it. With reduced motion only the focused one plays. */
export function RulesCards({ offered, chosen, choose }: RulesRequest): VNode {
  const { settings, router, system } = useServices();
  const present = chosen(settings.value);
  const [focused, setFocused] = useState<string | null>(present);
  return (
    <Screen title={t('Rules')}>
      <CardGrid columns={6}>
        {offered(settings.value).map(({ key, rules, blurb }) => (
          <PictureCard
            key={key}
            label={rulesName(rules)}
            help={blurb()}
            chosen={key === present}
            onFocus={() => setFocused(key)}
            onClick={() => {
              choose(key);
              router.close();
            }}
          >
            <DemoWell rules={rules} demo={demoOf(rules)} still={system.reducedMotion && key !== focused} />
          </PictureCard>
        ))}
        <PictureCard
          label={t('Custom rules')}
          help={t('Make your own mix of well, pieces and gravity.')}
          onFocus={() => setFocused(null)}
          onClick={() => router.open({ screen: 'customs' })}
        >
          <span class="plus" aria-hidden />
        </PictureCard>
      </CardGrid>
    </Screen>
  );
}
