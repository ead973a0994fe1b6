import type { ComponentChildren, VNode } from 'preact';
import { toast, useApp } from '../app';
import { watchStored } from '../replays/open-replay';

interface Props {
  readonly id: string;
  /** Small print, such as a chosen seed. */
  readonly marks: readonly (string | false)[];
  readonly children: ComponentChildren;
}

/** One game in a list. Pressing it watches the replay. */
export function Row({ id, marks, children }: Props): VNode {
  const app = useApp();
  const { replays, starred } = app.library;
  const kept = replays.includes(id);
  const watch = (): void =>
    kept ? void watchStored(app, id) : toast(app, 'replay', 'That game’s replay is gone.');
  return (
    <button class="row" onClick={watch}>
      {children}
      <span class="marks">{[starred.includes(id) && 'starred', ...marks].filter(Boolean).join(', ')}</span>
      <span class="watch">{kept && 'Watch'}</span>
    </button>
  );
}
