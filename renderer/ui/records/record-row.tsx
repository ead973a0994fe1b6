import type { ComponentChildren, VNode } from 'preact';
import { watchStored } from '../replays/open-replay';
import { useServices } from '../services';
import { editRecord } from './edit-record';

interface Props {
  readonly id: string;
  /** Says which game it is, in the dialogs that edit it. */
  readonly description: string;
  /** Small print, such as a chosen seed. */
  readonly marks: readonly (string | false)[];
  /** Whether it is the game that Records was opened for. */
  readonly marked?: boolean;
  readonly children: ComponentChildren;
}

/** One game in a list. Pressing it opens the replay, and the button at its end edits it. */
export function RecordRow({ id, description, marks, marked = false, children }: Props): VNode {
  const services = useServices();
  const { library, notices } = services;
  const { replays, starred } = library.value;
  const kept = replays.includes(id);
  const watch = (): void =>
    kept ? void watchStored(services, id) : notices.toast('replay', 'That game’s replay is gone.');
  const notes = [marked && 'this game', starred.includes(id) && 'starred', ...marks];
  return (
    <div class="record">
      <button class="row" aria-current={marked} data-autofocus={marked || undefined} onClick={watch}>
        {children}
        <span class="marks">{notes.filter(Boolean).join(', ')}</span>
        <span class="watch">{kept && 'Watch'}</span>
      </button>
      <button
        class="edit"
        aria-label={`Edit ${description}`}
        onClick={() => editRecord(services, id, description)}
      >
        Edit
      </button>
    </div>
  );
}

interface TableProps {
  readonly kind: 'scores' | 'replays';
  /** One for each child of a row. */
  readonly headings: readonly string[];
  readonly children: ComponentChildren;
}

/** Rows that scroll under their headings. */
export function RecordTable({ kind, headings, children }: TableProps): VNode {
  return (
    <div class={`table ${kind}`}>
      <div class="headings">
        {headings.map((heading) => (
          <span key={heading}>{heading}</span>
        ))}
      </div>
      <div class="scrolls">{children}</div>
    </div>
  );
}
