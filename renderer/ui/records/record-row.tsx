import type { ComponentChildren, VNode } from 'preact';
import { watchStored } from '../replays/open-replay';
import { useServices } from '../services';

interface Props {
  readonly id: string;
  /** Small print, such as a chosen seed. */
  readonly marks: readonly (string | false)[];
  readonly children: ComponentChildren;
}

/** One game in a list. Pressing it opens the replay. */
export function RecordRow({ id, marks, children }: Props): VNode {
  const services = useServices();
  const { library, notices } = services;
  const { replays, starred } = library.value;
  const kept = replays.includes(id);
  const watch = (): void =>
    kept ? void watchStored(services, id) : notices.toast('replay', 'That game’s replay is gone.');
  return (
    <button class="row" onClick={watch}>
      {children}
      <span class="marks">{[starred.includes(id) && 'starred', ...marks].filter(Boolean).join(', ')}</span>
      <span class="watch">{kept && 'Watch'}</span>
    </button>
  );
}
