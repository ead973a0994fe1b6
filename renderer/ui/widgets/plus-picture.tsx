import type { VNode } from 'preact';

/** The picture on a card that adds something new. */
export function PlusPicture(): VNode {
  return (
    <svg class="plus" viewBox="0 0 12 12" aria-hidden>
      <path d="M6 3.5v5M3.5 6h5" />
    </svg>
  );
}
