import type { Services } from '../services';

/**
 * Chooses custom rules on the cards that led to the editor, and closes those too. If the cards do not offer them, as
 * for a mode that needs bombs, they stay open.
 */
export function chooseCustomRules(
  { settings, router }: Pick<Services, 'settings' | 'router'>,
  key: string,
): void {
  const cards = router.stack.findLast((route) => route.screen === 'rules');
  if (!cards) {
    router.close();
    return;
  }
  router.backTo(cards);
  if (!cards.offered(settings.value).some((option) => option.key === key)) return;
  cards.choose(key);
  router.close();
}
