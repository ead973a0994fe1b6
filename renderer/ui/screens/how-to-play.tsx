import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../shared/messages/translate';
import { profileOf } from '../../../shared/stored/settings';
import { at } from '../../../shared/util';
import { anyDevice } from '../../play/seating';
import { ACTION_NAMES } from '../action-names';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Chip } from '../widgets/chip';
import { Glyphs } from '../widgets/control-glyph';
import { DemoWell } from '../widgets/demo-well';
import { Screen } from '../widgets/screen';
import { HELP_PAGES } from './how-to-play-pages';

export function HowToPlay({ player }: ScreenProps['how-to-play']): VNode {
  const { settings, router, input } = useServices();
  const [page, setPage] = useState(0);
  const { title, text, actions, rules, demo } = at(HELP_PAGES, page);
  const bindings = anyDevice(profileOf(settings.value, player))(input.device);
  const last = page === HELP_PAGES.length - 1;
  return (
    <Screen
      title={t('How to play')}
      subtitle={t('{page} of {pages}', { page: page + 1, pages: HELP_PAGES.length })}
      back={{ label: t('Skip'), act: () => router.close() }}
    >
      <div class="lesson">
        <div aria-live="polite">
          <h2>{t(title)}</h2>
          <p>{t(text)}</p>
          <dl>
            {actions.map((action) => (
              <div key={action}>
                <dt>{t(ACTION_NAMES[action])}</dt>
                <dd>
                  <Glyphs device={input.device} controls={bindings?.[action] ?? []} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
        <DemoWell rules={rules} demo={demo} holding={actions.includes('hold')} />
        <div class="chips">
          <Chip
            label={t(last ? 'Done' : 'Next page')}
            command="next"
            onClick={() => (last ? router.close() : setPage(page + 1))}
          />
          {page > 0 && (
            <Chip label={t('Previous page')} command="previous" onClick={() => setPage(page - 1)} />
          )}
        </div>
      </div>
    </Screen>
  );
}
