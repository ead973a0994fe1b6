import type { VNode } from 'preact';

/** What each page of Records is given. */
export interface PageProps {
  /** The one player to show; null for everyone. */
  readonly name: string | null;
  /** The control that chooses that player. */
  readonly filter: VNode;
}
