import type { VNode } from 'preact';
import type { MatchView } from '../../play/match-view';
import { formatNumber } from '../format';

/** The message shown in the break after a stage is cleared. */
export function StageBanner({ view }: { readonly view: MatchView }): VNode | null {
  const cleared = view.stageClear.value;
  if (!cleared) return null;
  return (
    <div class="banner cleared" role="status">
      <span class="caption">Stage {cleared.stage}</span>
      <b>Cleared</b>
      <span class="bonus">+{formatNumber(cleared.bonus)}</span>
      for the pieces left
    </div>
  );
}
