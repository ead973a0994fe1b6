import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import type { MatchView } from '../../play/match-view';

/** The message shown in the break after a stage is cleared. */
export function StageBanner({ view }: { readonly view: MatchView }): VNode | null {
  const cleared = view.stageClear.value;
  if (!cleared) return null;
  return (
    <div class="banner cleared" role="status">
      <span class="caption">{t('Stage {stage}', { stage: cleared.stage })}</span>
      <b>{t('Cleared!')}</b>
      <span class="bonus">{t('+{points, number}', { points: cleared.bonus })}</span>
      {t('Bonus for spare pieces')}
    </div>
  );
}
