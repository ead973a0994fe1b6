import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../shared/util';
import { ACTION_NAMES } from '../action-names';
import { close, useApp } from '../app';
import { soloPlayer } from '../players';
import { Chip } from '../widgets/chip';
import { Glyphs } from '../widgets/control-glyph';
import { DemoWell } from '../widgets/demo-well';
import { Screen } from '../widgets/screen';
import { HELP_PAGES } from './how-to-play-pages';

export function HowToPlay(): VNode {
  const app = useApp();
  const [page, setPage] = useState(0);
  const { title, text, actions, rules, demo } = at(HELP_PAGES, page);
  const bindings = soloPlayer(app).driver(app.device);
  const last = page === HELP_PAGES.length - 1;
  return (
    <Screen
      name="how-to-play"
      title="How to play"
      whose={`${page + 1} of ${HELP_PAGES.length}`}
      back={{ label: 'Skip', act: () => close(app) }}
    >
      <div class="lesson">
        <div aria-live="polite">
          <h2>{title}</h2>
          <p>{text}</p>
          <dl>
            {actions.map((action) => (
              <div key={action}>
                <dt>{ACTION_NAMES[action]}</dt>
                <dd>
                  <Glyphs device={app.device} controls={bindings?.[action] ?? []} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
        <DemoWell rules={rules} demo={demo} holding={actions.includes('hold')} />
        <div class="chips">
          <Chip
            label={last ? 'Done' : 'Next'}
            command="next"
            onClick={() => (last ? close(app) : setPage(page + 1))}
          />
          {page > 0 && <Chip label="Previous" command="previous" onClick={() => setPage(page - 1)} />}
        </div>
      </div>
    </Screen>
  );
}
