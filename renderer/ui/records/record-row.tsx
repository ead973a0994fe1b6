import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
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
  /** How much of the row its bar fills, from 0 to 1. */
  readonly share?: number;
  readonly children: ComponentChildren;
}

/** One game in a list. Pressing it opens the replay, and the button at its end edits it. */
export function RecordRow({ id, description, marks, marked = false, share = 0, children }: Props): VNode {
  const services = useServices();
  const { library, notices } = services;
  const { replays, starred } = library.value;
  const kept = replays.includes(id);
  const watch = (): void =>
    kept ? void watchStored(services, id) : notices.toast('replay', t('That game’s replay is gone.'));
  const notes = [marked && t('This game'), starred.includes(id) && t('Starred'), ...marks];
  return (
    <div class="record">
      <button
        class="row"
        style={{ '--share': share }}
        aria-current={marked}
        data-autofocus={marked || undefined}
        onClick={watch}
      >
        {children}
        <span class="marks">{notes.filter(Boolean).join(' · ')}</span>
        {kept && <span class="watch" role="img" aria-label={t('Watch replay')} />}
      </button>
      <button
        class="edit"
        aria-label={t('Edit {record}', { record: description })}
        onClick={() => editRecord(services, id, description)}
      >
        {t('Edit')}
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
        {headings.map((heading, column) => (
          <span key={column}>{heading}</span>
        ))}
      </div>
      <div class="scrolls">{children}</div>
    </div>
  );
}
